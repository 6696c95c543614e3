// How a player's swing changes the throw that was aimed. Nothing here is random.
#pragma once

#include "search/arm.hpp"

#include <string>
#include <vector>

namespace updraft::game {

// How a scored throw is made. An assisted one takes a press, and strays by the skill's scatter.
enum class Controls { Swing, Assisted };
inline const std::vector<std::string> controls_names{"swing", "assisted"};

// What the player did. The default is a perfect swing.
struct Swing {
    // A push ends this far ahead of the grip, which a stick that springs back does not reach.
    static constexpr double finish_depth = -0.25;
    // A run-up takes this long to reach its mark.
    static constexpr double run_s = 2.4;

    double late_s = 0; // A key was let go this long after the mark, or before it if this is negative.

    // These measure a stroke of a mouse, a finger or a stick. Lengths are shares of the pull to the mark, or
    // of the push.
    double length = 1;
    double drift_deg = 0; // The push leans this far to the right.
    double bow = 0;       // The push bulges this far to the right of its chord.
    double jerk = 0;      // It strays this far from a smooth arc, as a root mean square.
    double push_s = 0;

    double run_share = 1; // The release came after this share of a run-up's time to its mark.

    bool operator==(const Swing&) const = default;
};

// How far each measure may be off before it matters much. The figures are chosen to play well.
struct Tolerance {
    double timing_s;
    double length;
    double drift_deg;
    double bow;
    double jerk;
};

// In each of these, `putt_m` is the length of the putt, or 0 for any other throw.

// A beginner is forgiven most. More power narrows every window, and so does a longer putt.
Tolerance tolerance_of(const Ability& ability, const Body& body, double speed_mps, double putt_m = 0);

// Returns what leaves the hand. A perfect swing gives `aimed`, bit for bit.
Release swung(const Release& aimed, const Body& body, const Ability& ability, const Swing& swing,
              double putt_m = 0);

// Returns the swing's greatest fault, such as "60 ms late", or praise if it has none.
std::string swing_words(const Release& aimed, const Body& body, const Ability& ability, const Swing& swing,
                        double putt_m = 0);

} // namespace updraft::game
