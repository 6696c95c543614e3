// Answers "what if" while the player aims: the landing cloud, the heat map and the solver.
#pragma once

#include "core/background_task.hpp"
#include "game/game.hpp"
#include "game/heat_map.hpp"
#include "game/landing_cloud.hpp"

#include <optional>
#include <utility>

namespace updraft::game {

// What should be kept up to date.
struct Watchlist {
    std::optional<Spread> cloud;
    std::optional<HeatAxes> heat_map;
};

struct FindThrow {
    std::optional<glm::dvec2> target_m; // In the world. Empty asks for the farthest.
    Skill skill = Skill::Amateur;
    bool forgives = false;
};

struct Advice {
    FindThrow question;
    Solution solution;
};

class Advisor {
public:
    explicit Advisor(JobSystem& jobs) : cloud_task_(jobs), heat_task_(jobs), solver_(jobs) {}

    void find(const Game& game, const FindThrow& question);
    // Call it every frame. Returns the answer to `find` when it comes, unless the player has moved on.
    std::optional<Advice> update(const Game& game, const Watchlist& watchlist);

    const std::optional<LandingCloud>& cloud() const { return cloud_; }
    const std::optional<HeatMap>& heat_map() const { return heat_map_; }
    // The question that the solver is working on.
    std::optional<FindThrow> finding() const {
        return solver_.is_busy() ? std::optional(question_) : std::nullopt;
    }

private:
    void update_cloud(const Game& game, const std::optional<Spread>& spread);
    void update_heat_map(const Game& game, const std::optional<HeatAxes>& axes);

    std::optional<LandingCloud> cloud_;
    std::optional<std::pair<Throw, Spread>> cloud_of_;
    BackgroundTask<LandingCloud> cloud_task_;

    std::optional<HeatMap> heat_map_;
    std::optional<std::pair<Throw, HeatAxes>> heat_map_of_;
    BackgroundTask<HeatMap> heat_task_;

    FindThrow question_;
    Throw asked_about_;
    BackgroundTask<Solution> solver_;
};

} // namespace updraft::game
