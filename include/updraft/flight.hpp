#pragma once

#include <updraft/export.hpp>
#include <updraft/throw.hpp>

#include <glm/ext/quaternion_double.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace updraft {

/// A flight that has not ended this long after its release, or after it woke, ends as a timeout.
constexpr double flight_time_limit_s = 120;

/// A body's motion, in the world's frame.
struct UPDRAFT_API BodyState {
    glm::dvec3 position_m{}; ///< Of the centre of mass.
    glm::dvec3 velocity_mps{};
    glm::dquat attitude{1, 0, 0, 0}; ///< Turns the body's frame into the world's.
    glm::dvec3 angular_velocity_radps{};

    /// Out of a disc's top, or toward a spear's tip.
    glm::dvec3 axis() const;
};

/// The part of the angular velocity that is about the body's axis, or the whole of a ball's.
UPDRAFT_API glm::dvec3 spin_radps(const Body& body, const BodyState& state);
/// The size of `spin_radps`, in revolutions a minute.
UPDRAFT_API double spin_rpm(const Body& body, const BodyState& state);
UPDRAFT_API glm::dvec3 angular_momentum_kgm2ps(const Body& body, const BodyState& state);

/// A force through the centre of mass, and a torque about it.
struct Load {
    glm::dvec3 force_n{};
    glm::dvec3 torque_nm{};
};

/// One moment of a flight, with each term that acts on the body in the air.
struct FlightSample {
    double time_s = 0;
    BodyState state;
    glm::dvec3 wind_mps{};
    glm::dvec3 lift_n{};
    glm::dvec3 drag_n{};
    glm::dvec3 weight_n{};
    glm::dvec3 torque_nm{};
    double energy_j = 0; ///< Kinetic, plus potential above the ground at the release.
    Load added;          ///< The sum of your own forces.
};

/// A body's angles to the air and to the horizon.
struct FlightAngles {
    double attack_deg = 0;
    double sideslip_deg = 0; ///< 0 for a disc.
    double roll_deg = 0;     ///< Right side down; for a disc, its bank across the direction of travel.
    double pitch_deg = 0;    ///< Nose above level.
    double yaw_deg = 0;      ///< Clockwise from north.
};

/// The sample must be of a flight of this body.
UPDRAFT_API FlightAngles flight_angles(const Body& body, const FlightSample& sample);

enum class Outcome {
    Rest,    ///< It lies still.
    Stuck,   ///< A spear's point has gone in.
    Water,   ///< It has sunk.
    Holed,   ///< A disc lies in a basket.
    Timeout, ///< It was still moving at the time limit.
};

/// A place and time, measured from the release. Unless it says otherwise, it is of the centre of mass.
struct UPDRAFT_API FlightMark {
    double east_m = 0;
    double north_m = 0;
    double time_s = 0;

    double distance_m() const;
    /// The part of the distance that is along this heading. It is negative behind the release.
    double ahead_m(double heading_deg) const;
    bool operator==(const FlightMark&) const = default;
};

struct UPDRAFT_API FlightResult {
    Outcome outcome = Outcome::Timeout;
    double apex_m = 0;               ///< Above the ground at the release.
    std::optional<FlightMark> carry; ///< The first contact.
    FlightMark end;
    bool tip_first = false;             ///< A spear's first contact was with its tip.
    std::optional<FlightMark> tip_mark; ///< Where a spear's tip was at the first contact.

    /// From the release to the tip's mark, down to the centimetre. Empty unless the tip landed first.
    std::optional<double> official_distance_m() const;
    bool operator==(const FlightResult&) const = default;
};

/// A blow against the surroundings.
struct Impact {
    Contact contact;
    double speed_mps = 0; ///< Toward the surface; 0 for a body that is already leaving it.
    glm::dvec3
        impulse_ns{}; ///< That the body took from all surfaces in the step. Yours can take the opposite.
};

/// The state in which a throw leaves the hand. A body that would start in the ground is raised clear.
/// Throws InputError if the throw is not valid.
UPDRAFT_API BodyState release_state(const Throw& setup);

/// One throw in progress, for your own loop. A step allocates nothing, and a copy goes on bit for bit as the
/// original does.
class UPDRAFT_API Flight {
public:
    using Force = std::function<Load(const BodyState& state, double time_s)>;

    /// Throws InputError if the throw is not valid.
    explicit Flight(const Throw& setup);
    /// Starts from any state, in place of the throw's release and place. The attitude must have length 1.
    Flight(const Throw& setup, const BodyState& start);
    Flight(const Flight& other);
    Flight(Flight&& other) noexcept;
    Flight& operator=(const Flight& other);
    Flight& operator=(Flight&& other) noexcept;
    ~Flight();

    /// Advances by 1 / rate_hz. Does nothing once the flight has ended, unless a moving obstacle wakes it.
    void step();
    bool ended() const;
    /// A blow from outside, through and about the centre of mass. It wakes a body that is at rest or holed,
    /// whose clock then goes on from where it stopped.
    void push(const glm::dvec3& impulse_ns, const glm::dvec3& angular_impulse_nms);
    /// Adds a force of your own, such as a rocket's or a magnet's. It is asked for at the start of each step,
    /// and by `sample`.
    void add_force(Force force);

    /// All that changes as it flies, for rollback. Your surroundings and forces are yours to save.
    std::vector<std::byte> save() const;
    /// Takes the bytes of a flight of the same throw. Throws InputError, and changes nothing, if they are
    /// damaged, or of another throw or release of Updraft.
    void restore(std::span<const std::byte> bytes);

    const Throw& setup() const;
    /// The ground below the release, from which results are measured.
    const glm::dvec3& origin_m() const;
    double time_s() const;
    BodyState state() const;
    FlightSample sample() const;
    /// The hardest blow of the last step.
    const std::optional<Impact>& impact() const;
    /// The result so far; its outcome holds once the flight has ended.
    const FlightResult& result() const;

private:
    class UPDRAFT_HIDDEN Impl;
    std::unique_ptr<Impl> impl_;
};

/// One call of `Flight::push`. A throw with its pushes gives the same flight again, without what pushed it.
struct Push {
    std::int64_t step = 0; ///< The number of steps before it.
    glm::dvec3 impulse_ns{};
    glm::dvec3 angular_impulse_nms{};

    bool operator==(const Push&) const = default;
};

/// A whole flight: one sample at the release, and one after each step.
struct FlightRecord {
    Throw setup;
    glm::dvec3 origin_m{};
    std::vector<FlightSample> samples;
    FlightResult result;
    std::vector<Push> pushes; ///< In order. In the game, they are what cloth did to it.
};

/// Flies a throw to its end.
UPDRAFT_API FlightResult fly(const Throw& setup);
/// The same, from where the flight has got to, with every step kept.
UPDRAFT_API FlightRecord record(Flight flight);
/// The same, with each push at its step, until the flight ends. Throws InputError if they are out of order,
/// or make the body faster than a flight may start.
UPDRAFT_API FlightRecord record(Flight flight, std::span<const Push> pushes);

} // namespace updraft
