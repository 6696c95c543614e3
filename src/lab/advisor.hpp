// Answers "what if" while the player aims: the landing cloud, the heat map and the solver.
#pragma once

#include "core/background_task.hpp"
#include "game/game.hpp"
#include "lab/commands.hpp"
#include "lab/heat_map.hpp"
#include "lab/landing_cloud.hpp"

#include <optional>
#include <utility>

namespace updraft::lab {

// The advisor keeps these answers up to date.
struct Watchlist {
    std::optional<Spread> cloud;
    std::optional<HeatAxes> heat_map;
};

struct Advice {
    FindThrow question;
    Goal goal;
    Solution solution;
    bool is_late = false; // The solver ran out of time.
};

class Advisor {
public:
    explicit Advisor(JobSystem& jobs) : cloud_task_(jobs), heat_task_(jobs), solver_(jobs) {}

    void find(const game::Game& game, const FindThrow& question, const SearchRules& rules);
    void stop_search() { solver_.cancel(); }
    // Call this every frame. It returns the answer to `find` when it comes, unless the player has moved on.
    std::optional<Advice> update(const game::Game& game, const Watchlist& watchlist);

    const std::optional<LandingCloud>& cloud() const { return cloud_; }
    const std::optional<HeatMap>& heat_map() const { return heat_map_; }
    bool is_busy() const { return cloud_task_.is_busy() || heat_task_.is_busy() || solver_.is_busy(); }
    // Returns the question that the solver is working on.
    std::optional<FindThrow> finding() const {
        return solver_.is_busy() ? std::optional(question_) : std::nullopt;
    }
    std::optional<double> search_progress() const { return solver_.progress(); }

private:
    void update_cloud(const game::Game& game, const std::optional<Spread>& spread);
    void update_heat_map(const game::Game& game, const std::optional<HeatAxes>& axes);

    std::optional<LandingCloud> cloud_;
    std::optional<std::pair<Throw, Spread>> cloud_of_;
    BackgroundTask<LandingCloud> cloud_task_;

    std::optional<HeatMap> heat_map_;
    std::optional<std::pair<Throw, HeatAxes>> heat_map_of_;
    BackgroundTask<HeatMap> heat_task_;

    FindThrow question_;
    Throw asked_about_;
    BackgroundTask<Advice> solver_;
};

} // namespace updraft::lab
