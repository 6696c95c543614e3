#pragma once

namespace updraft {

/// Right-handed backhand and left-handed forehand spin clockwise from above; the others mirror them.
enum class Style { RightBackhand, RightForehand, LeftBackhand, LeftForehand };

constexpr bool spins_clockwise(Style style) {
    return style == Style::RightBackhand || style == Style::LeftForehand;
}

/// The same grip in the given hand.
constexpr Style in_that_hand(Style style, bool left) {
    if (style == Style::RightBackhand || style == Style::LeftBackhand)
        return left ? Style::LeftBackhand : Style::RightBackhand;
    return left ? Style::LeftForehand : Style::RightForehand;
}

/// How a body leaves the hand, in the terms and units that a disc sensor reports.
struct Release {
    double speed_mps = 0;
    double spin_rpm = 0;       ///< About the body's own axis, unsigned.
    double heading_deg = 0;    ///< Clockwise from north.
    double launch_deg = 0;     ///< The velocity's angle above level.
    double hyzer_deg = 0;      ///< Discs: bank about the velocity, positive with the far edge down.
    double nose_deg = 0;       ///< Pitch above the velocity; a spear's angle of attack.
    double wobble_deg = 0;     ///< Discs: tilt of the axis from the angular momentum.
    double roll_deg = 0;       ///< Spears: clockwise from behind; at 0 the blade lies flat.
    double sideslip_deg = 0;   ///< Spears: positive with the tip left of the velocity.
    double pitch_rate_dps = 0; ///< Spears: nose up positive.
    double height_m = 1.5;     ///< Of the centre of mass above the ground.
    Style style = Style::RightBackhand;
    double spin_axis_deg = 0; ///< Balls: 0 is backspin, a positive tilt curves it right, and 180 is topspin.

    bool operator==(const Release&) const = default;
};

} // namespace updraft
