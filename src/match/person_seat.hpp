// A person's seat. They aim as in free play, but within their skill's reach and from their lie.
#pragma once

#include "match/seat.hpp"

#include <updraft/course.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace updraft::match {

// A thrower's run toward a foul line gathers speed evenly. The figures are chosen to play well.
struct RunUp {
    static constexpr double mark_s = game::Swing::run_s;
    static constexpr double length_m = 7.2;    // The thrower reaches 6 m/s at the mark, after this far.
    static constexpr double room_m = 0.6;      // The line is this far beyond the mark.
    static constexpr double last_share = 1.15; // The thrower stops here, well over the line.

    ThrowingLine line;

    // Returns the share of the time to the mark that has passed.
    static double share_at(double time_s) { return std::min(time_s / mark_s, last_share); }
    static double foul_s() { return mark_s * std::sqrt(1 + room_m / length_m); }
    glm::dvec2 place_m(double share) const { return line.at_m(length_m * (share * share - 1) - room_m); }
};

Bodies peoples_bodies(const Match& match, const game::Settings& settings);

class PersonSeat final : public Seat {
public:
    PersonSeat(const Match& match, game::Stance& stance, const game::Settings& settings);

    void begin(const Turn& turn) override;
    std::optional<PlayedThrow> take(const SeatInput& input) override;
    void steer(const game::HeldControls& controls) override;
    // Puts this throw in the person's hand, at their lie.
    void hold(Throw setup);

    // Returns whether a swing would throw now.
    bool takes_swing() const {
        return match().def().controls == game::Controls::Swing && stance().is_aiming();
    }
    const SwingReader& swing() const { return swing_; }
    const std::optional<RunUp>& run_up() const { return run_up_; }
    // Returns the time from the start of a key's swing, or of a run-up, to its mark.
    double swing_mark_s() const { return run_up_ ? RunUp::mark_s : SwingReader::wind_up_s; }

private:
    std::optional<glm::dvec2> lie_m() const;
    std::optional<PlayedThrow> press(game::Press press);
    std::optional<PlayedThrow> follow_swing(const SwingInput& input);
    PlayedThrow release(const std::optional<game::Swing>& swing);

    const game::Settings& settings_;
    std::optional<RunUp> run_up_;
    SwingReader swing_;
    // Some modes start each turn from the last throw that was meant. The key is its place in the stage.
    std::map<int, Throw> last_meant_;
};

} // namespace updraft::match
