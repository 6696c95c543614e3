// The state machine: walk, aim, power, flight. It needs no window.
#pragma once

#include "game/bag.hpp"
#include "game/limits.hpp"
#include "game/player.hpp"
#include "game/sandbox.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace updraft::game {

enum class Phase { Walk, Aim, Power, Flight };

inline const std::vector<std::string> phase_names{"walk", "aim", "power", "flight"};
inline const std::vector<std::string> camera_names{"thrower", "chase", "side", "overhead"};

// A phase or a camera is the one just entered.
using Event = std::variant<Phase, CameraMode, ThrowEnded, Noise>;

class Game {
public:
    // The first of the bag, which must not be empty, is in hand.
    Game(std::shared_ptr<const World> world, const Air& air, const std::vector<PutBody>& bag,
         JobSystem& jobs);

    // Does as it is told. Whether the sender may ask for that is decided before, by the session.
    void apply(const Command& command);
    void tick();
    // Ends every throw that is still in the air, as on leaving the game.
    void finish_throws();
    std::vector<Event> take_events();
    // While there are limits, a release is kept within them, and a throw strays from what was meant.
    const std::optional<Limits>& limits() const { return limits_; }

    Phase phase() const { return phase_; }
    bool is_aiming() const { return phase_ == Phase::Aim || phase_ == Phase::Power; }

    CameraMode camera() const { return camera_; }
    const Sandbox& sandbox() const { return sandbox_; }
    const World& world() const { return *sandbox_.world(); }
    const Bag& bag() const { return bag_; }
    const BagEntry& in_hand() const { return bag_.in_hand(); }
    const Player& player() const { return player_; }
    // Between the last tick (1) and the one before it (0).
    Player player(double blend) const;
    // Goes up when the player is put somewhere else, so that cameras cut instead of flying there.
    int teleports() const { return teleports_; }
    // How far the mouse has turned the view away from the body in flight.
    const Look& glance() const { return glance_; }

    // At head height, where the player stands.
    glm::dvec3 wind_here_mps() const {
        return sandbox_.wind_at_mps(player_.feet_m(world()) + glm::dvec3(0, 0, 2));
    }
    // The values that keys and sliders change; its height leaves out the floating.
    Throw settings() const;
    // What a release would throw now.
    Throw next_throw() const;

private:
    void handle(const Hold& hold);
    void handle(Press press);
    void handle(CameraMode camera);
    void handle(const Look& look);
    void handle(const NudgeSpeed& change);
    void handle(const LoadThrow& load);
    void handle(const SetParameter& change);
    void handle(const SetStyle& change);
    void handle(const UseRelease& change);
    void handle(const SelectBody& choice) { bag_.select(choice.id); }
    void handle(const PutBody& entry) { bag_.put(entry); }
    void handle(const TuneFabric& change);
    void handle(const PlantCloth& change);
    void handle(const RemoveCloth& change);
    void handle(const DressCloth& change);
    void handle(const WindModel& model);
    void handle(const EnterWorld& change);
    void handle(const SetHand& change);
    void handle(const BeginTurn& turn);
    void handle(const EndMatch& end);

    void enter(Phase phase);
    void release();
    void throw_again();
    void go_to_landing();
    void take_next_body(int direction);
    void steer();
    void tidy_up();
    void go_on_from_flight();
    void teleport(const Player& player);
    void collect_results();

    struct SetAside {
        Bag bag;
        Air air;
    };

    struct LastThrow {
        Player player;
        std::string body_id;
        Release release;
        double time_s;
    };

    Sandbox sandbox_;
    Bag bag_;
    Phase phase_ = Phase::Walk;
    CameraMode camera_ = CameraMode::Thrower;
    HeldControls controls_;
    Player player_;
    Player previous_player_;
    Look glance_{};
    int teleports_ = 0;
    bool has_steered_ = false; // Since the numbers were last tidied.
    std::optional<LastThrow> last_throw_;
    std::optional<double> held_time_s_;
    std::optional<Limits> limits_;
    std::optional<SetAside> set_aside_; // During a match.
    std::vector<Event> events_{Phase::Walk};
};

} // namespace updraft::game
