// What the player does to cloth.
#include "game/game.hpp"

namespace updraft::game {

void Game::handle(const TuneFabric& change) { sandbox_.cloth_system().tune_fabric(change.fabric); }

void Game::handle(const PlantCloth& change) { sandbox_.hang(change.placed); }

void Game::handle(const RemoveCloth& change) {
    let_go_of_cloth();
    sandbox_.cloth_system().remove(change.index);
}

void Game::handle(const MendCloth& change) { sandbox_.cloth_system().mend(change.index); }

void Game::handle(const TugCloth& change) { sandbox_.cloth_system().tug(change.index); }

void Game::handle(const DressCloth& change) {
    sandbox_.cloth_system().dress(change.index, change.fabric, change.picture);
}

void Game::handle(const WindModel& model) { sandbox_.cloth_system().set_wind_model(model); }

std::optional<ClothHold> Game::cloth_to_hold() const {
    if (phase_ != Phase::Walk || limits_ || cloth_hold_) return std::nullopt;
    return cloth_in_reach(sandbox_.cloth_system(), player_, world());
}

void Game::pull_cloth() {
    constexpr double slipping_m = 2.5;
    if (!cloth_hold_) return;
    const auto [index, point] = cloth_hold_->held;
    const glm::dvec3 target_m = cloth_hold_->target_m(player_, world());
    const HungCloth& hung = sandbox_.cloth_system().cloths().at(index);
    if (phase_ != Phase::Walk || limits_ || glm::distance(target_m, hung.point_m(point)) > slipping_m)
        let_go_of_cloth();
    else
        sandbox_.cloth_system().set_pull(index, Pull{point, target_m - hung.cloth.def().foot_m});
}

void Game::let_go_of_cloth() {
    if (cloth_hold_) sandbox_.cloth_system().set_pull(cloth_hold_->held.cloth, {});
    cloth_hold_.reset();
}

} // namespace updraft::game
