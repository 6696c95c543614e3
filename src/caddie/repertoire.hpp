// What one thrower can do with one bag on a level field in still air. A search starts from these shots.
#pragma once

#include "caddie/shot.hpp"
#include "search/thrower.hpp"

#include <updraft/jobs.hpp>
#include <updraft/progress.hpp>

#include <optional>

namespace updraft::caddie {

class Repertoire {
public:
    // A shot from the origin to a target due north of it.
    struct Option {
        Shot shot;
        double miss_m; // It usually misses by this much along each axis, and by whatever it falls short.
    };

    // The bag must not be empty. After a stop, the repertoire means nothing.
    Repertoire(JobSystem& jobs, Thrower thrower, Discs discs, const ProgressMonitor& monitor);

    const Thrower& thrower() const { return thrower_; }
    const Discs& discs() const { return discs_; }
    // Returns the length of the longest drive that can be relied on, with one disc or with any.
    double reach_m(std::optional<std::size_t> disc = {}) const;
    // Returns the standard deviation, along each axis, of the surest shot of this length.
    double scatter_m(double distance_m) const;
    // Returns an option for each way of throwing that comes near this distance.
    std::vector<Option> options_for(double distance_m, double wind_mps) const;

    // Returns the throws by which this shot must beat a plain one to be worth its while.
    double fanciness(const Shot& shot, const glm::dvec2& from_m) const;

private:
    static constexpr std::array powers{0.12, 0.25, 0.37, 0.5, 0.62, 0.75, 0.88, 1.0};

    struct End {
        glm::dvec2 offset_m; // The throw is made due north.
        double distance_m;
        double time_s;
        double scatter_m;
    };
    // One disc, style, launch and hyzer, at each of the powers.
    struct Shape {
        Shot shot;
        std::array<End, powers.size()> ends;
    };

    void add_shapes(JobSystem& jobs, std::size_t disc, Style style, bool are_rollers,
                    const ProgressMonitor& monitor);

    Thrower thrower_;
    Discs discs_;
    std::vector<Shape> shapes_;
    std::vector<double> reaches_m_;
    std::vector<double> scatters_m_; // There is one for each `scatter_step_m` of distance.
};

} // namespace updraft::caddie
