// About how many throws one thrower needs to hole out, from each place on one hole.
//
// The map is worked out backward from the basket, on a grid. A throw is taken to be a straight line with the
// thrower's scatter at its end, which trees may stop on the way. That is too rough to choose a shot, but it
// tells a good lie from a bad one, and so it can judge where real flights end.
#pragma once

#include "caddie/repertoire.hpp"

#include <updraft/world.hpp>

namespace updraft::caddie {

class LieMap {
public:
    // The air counts only for putts. After a stop, the map means nothing.
    LieMap(JobSystem& jobs, const World& world, const Hole& hole, const Repertoire& repertoire,
           const Air& air, const ProgressMonitor& monitor);

    double throws_from(const glm::dvec2& lie_m) const;
    // Returns up to `count` places to aim for, from lay-ups to the longest drive.
    std::vector<glm::dvec2> targets_m(const glm::dvec2& from_m, double reach_m, std::size_t count) const;

private:
    using Field = std::vector<float>;
    // Each level is blurred twice as widely as the one before, and the first not at all.
    using Blurred = std::array<Field, 5>;

    glm::dvec2 place_m(std::size_t index) const;
    std::optional<std::size_t> index_at(const glm::dvec2& place_m) const;
    Blurred blurred(Field field) const;
    void survey(const World& world, const Hole& hole);
    void mark_obstacles(const World& world, const Hole& hole);
    void fill_unplayed();
    template <class Visit>
    void follow(const glm::dvec2& from_m, const glm::dvec2& way, double reach_m, const Visit& visit) const;
    double best_throws_from(const glm::dvec2& from_m) const;

    Thrower thrower_;
    glm::dvec2 basket_m_;
    double reach_m_;
    double cell_m_ = 0;
    glm::dvec2 corner_m_{};
    glm::ivec2 size_{};
    std::vector<float> levels_; // A throw of so many cells has the scatter of this level of blur.
    Field heights_m_;
    std::vector<bool> is_out_;
    std::vector<std::size_t> nearest_played_; // A cell that is played from is its own nearest.
    Blurred stops_per_m_;
    Field throws_;
    Blurred landing_throws_; // These include the penalty for landing there.
};

} // namespace updraft::caddie
