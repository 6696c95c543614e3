// A disc golfer, as far as the flights can tell: what their arm gives a disc, and how much that varies.
#pragma once

#include <updraft/range.hpp>
#include <updraft/skill.hpp>

#include <array>
#include <string>
#include <vector>

namespace updraft {

// People still putt from a few steps outside the circle.
constexpr double longest_putt_m = 14;

struct Thrower {
    static constexpr Range rating_range{700, 1060, ""};
    static constexpr Range speed_range{2, 60, "m/s"};
    static constexpr Range putt_range{1, 30, "m"};

    // A backhand or a forehand, at full power.
    struct Arm {
        Release usual; // Its heading and its style mean nothing.
        Spread spread;

        bool operator==(const Arm&) const = default;
    };

    enum class Grips { Both, Backhand, Forehand };

    std::string name;
    double rating = 0; // This PDGA rating gave every figure that was not measured or stated.
    bool is_left_handed = false;
    Grips grips = Grips::Both; // These are the grips that they throw with.
    std::array<Arm, 2> arms;   // The backhand comes first.
    double even_putt_m = 0;    // In still air, half of the putts from this far drop.
    double wind_error_share =
        0; // The standard deviation of their guess at the wind, as a share of its speed.

    Arm& arm(Style style) { return arms.at(is_forehand(style) ? 1 : 0); }
    const Arm& arm(Style style) const { return arms.at(is_forehand(style) ? 1 : 0); }
    // Returns the styles that they throw, with the backhand first.
    std::vector<Style> styles() const;
    // Returns their usual release at a share of their full speed. The spin follows the speed.
    Release release(Style style, double power = 1) const;
    double power_of(const Release& release) const {
        return release.speed_mps / arm(release.style).usual.speed_mps;
    }
    // The spread grows with the power, since a harder throw is harder to control.
    Spread spread_of(const Release& meant, bool is_putt = false) const;
    // Returns the chance of a putt on open, level ground.
    double putt_chance(double distance_m) const;

    // Lets them throw in this style, and perhaps in no other.
    void allow(Style style, bool is_only);
    // Sets one style's full speed, and the spin that goes with it.
    void set_speed(Style style, double speed_mps);

    bool operator==(const Thrower&) const = default;
};

// Throws InputError if the rating is out of range.
Thrower rated_thrower(double rating);
// Changes the rating, and with it every figure that was not measured or stated.
Thrower rerated(Thrower thrower, double rating);
// Returns the rating whose backhand has this speed, or the nearest in range.
double rating_of_speed(double backhand_mps);
double rating_of(Skill skill);
inline Thrower rated_thrower(Skill skill) { return rated_thrower(rating_of(skill)); }

Spread scaled(const Spread& spread, double by);
// Returns the spread at a share of full power.
Spread eased(const Spread& at_full_power, double power);

} // namespace updraft
