// One disc's throws at a target, with a thrower's errors and in changing gusts.
#pragma once

#include "analysis/disc_choice.hpp"

#include <updraft/volley.hpp>

#include <span>

namespace updraft::analysis {

class ScatterTrial {
public:
    // The question must outlive it.
    ScatterTrial(JobSystem& jobs, const ChoiceQuestion& question, const std::shared_ptr<const Body>& disc,
                 ProgressMonitor monitor);

    const ChoiceQuestion& question() const { return question_; }
    const Throw& base() const { return base_; }

    // In coarse steps: the first contacts of each release's first `attempts` draws, one release after
    // another. With no attempts, each is thrown once, just as it is meant.
    std::vector<Landing> carries(std::span<const Release> meant, std::size_t attempts);
    // In real steps, until they have all but stopped. An odd draw mirrors the even one before it.
    std::vector<Landing> ends(const Release& meant, std::size_t count, std::size_t first_draw = 0,
                              std::size_t stride = 1);

    // In the world. A throw that has no such mark counts as one that went nowhere.
    glm::dvec2 place_m(const std::optional<FlightMark>& mark) const;
    bool is_penalty(const glm::dvec2& lie_m) const;

private:
    void scatter(const Release& meant, std::size_t draw, Throw& setup) const;

    Volley volley_;
    const ChoiceQuestion& question_;
    Throw base_;
    const World& world_;
    ProgressMonitor monitor_;
};

} // namespace updraft::analysis
