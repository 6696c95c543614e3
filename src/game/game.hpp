// The state machine: walk, aim, power, flight. It needs no window.
#pragma once

#include "game/bag.hpp"
#include "game/cloth_hand.hpp"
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

// A scored throw, as it leaves the hand.
struct Released {
    Throw aimed;
    Throw thrown;
    std::optional<Swing> swing; // Empty if it was assisted.
};

// A phase or a camera is the one just entered.
using Event = std::variant<Phase, CameraMode, Released, ThrowEnded, Noise>;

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
    // Whether a swing would throw now.
    bool takes_swing() const;
    const SwingReader& swing() const { return swing_; }
    // From the start of a key's swing or of a run-up to its mark.
    double swing_mark_s() const {
        return limits_ && limits_->run_up ? RunUp::mark_s : SwingReader::wind_up_s;
    }
    // The latest scored throw.
    const std::optional<Released>& released() const { return released_; }
    // The basket that the throw in hand or in the air is a putt at.
    std::optional<glm::dvec3> putt_basket_m() const;

    const std::optional<ClothHold>& cloth_hold() const { return cloth_hold_; }
    // What Press::TakeHold would take.
    std::optional<ClothHold> cloth_to_hold() const;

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

    // At head height, where the player stands, in the gust that a throw would start in.
    glm::dvec3 wind_here_mps() const;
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
    void handle(const SwingInput& input);
    void handle(const LoadThrow& load);
    void handle(const SetParameter& change);
    void handle(const SetStyle& change);
    void handle(const UseRelease& change);
    void handle(const SelectBody& choice);
    void handle(const PutBody& entry) { bag_.put(entry); }
    void handle(const PutOwnDiscs& own);
    void handle(const GoTo& move);
    void handle(const TuneFabric& change);
    void handle(const PlantCloth& change);
    void handle(const RemoveCloth& change);
    void handle(const MendCloth& change);
    void handle(const TugCloth& change);
    void handle(ClearSandbox clear);
    void handle(const DressCloth& change);
    void handle(const WindModel& model);
    void handle(const EnterWorld& change);
    void handle(const ReviseWorld& change);
    void handle(const SetHand& change);
    void handle(const BeginTurn& turn);
    void handle(const EndMatch& end);

    void enter(Phase phase);
    void go_on();
    void go_back();
    // In a scored game with no swing, the throw is assisted.
    void release(const std::optional<Swing>& swing = {});
    void release_swing(Swing swing);
    void follow_run_up();
    void set_up_putt();
    void put_putt_away();
    void throw_again();
    void go_to_landing();
    void pull_cloth();
    void let_go_of_cloth();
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
        bool is_putt;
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
    std::optional<BagEntry> before_putt_; // The disc in hand, with the release that it gets back afterwards.
    std::optional<Limits> limits_;
    std::optional<ClothHold> cloth_hold_;
    SwingReader swing_;
    std::optional<Released> released_;
    std::optional<SetAside> set_aside_; // During a match.
    std::vector<Event> events_{Phase::Walk};
};

} // namespace updraft::game
