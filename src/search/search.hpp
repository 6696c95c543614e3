// The search for a release. Its caller gives the candidates, the ranges that may change, and a cost.
#pragma once

#include "core/random.hpp"
#include "search/matrix.hpp"

#include <updraft/sweep.hpp>

#include <functional>
#include <limits>
#include <vector>

namespace updraft::search {

// Candidates of one search may differ in their base, and so in their body or their style.
struct Candidate {
    const Throw* base;
    Vector shares; // Each is a place in one range, from 0 to 1. With none, the base is thrown as it is.
    double cost = 0;
};

// Flies `count` throws, and returns what each costs. Lower is better.
using Cost = std::function<std::vector<double>(std::size_t count, const Volley::Describe& describe)>;

// A candidate's cost is the mean over its attempts. All get the same draws, so that luck cannot rank them.
struct Judge {
    Cost cost;
    // This turns the throw that is meant into one attempt at it. Several threads call it at once.
    std::function<void(std::size_t draw, Throw& setup)> scatter = [](std::size_t, Throw&) {};
    std::size_t attempts = 1;
};

struct Refinement {
    // The best so many candidates go on for so many generations.
    struct Round {
        std::size_t candidates;
        int generations;
    };

    double step; // The first steps are about this share of each range.
    std::vector<Round> rounds;
    std::size_t population = 24;
    // A lower cost ends the work: after the round, or at once if `finishes_round` is false.
    double good_enough = -std::numeric_limits<double>::infinity();
    bool finishes_round = true;
};

// `rank` and `refine` return the best candidate first.
class Search {
public:
    explicit Search(std::vector<Variation> ranges = {}, ProgressMonitor monitor = {});

    Throw throw_of(const Candidate& candidate) const;

    // Makes new candidates all over the ranges. Each call fills the gaps that earlier ones left.
    std::vector<Candidate> spread_evenly(const Throw& base, std::size_t count);
    std::vector<Candidate> rank(std::vector<Candidate> candidates, const Judge& judge) const;
    // Improves candidates that this judge has ranked, side by side.
    std::vector<Candidate> refine(std::vector<Candidate> ranked, const Judge& judge, const Refinement& plan);
    // Ranks the candidates and keeps `finalists`. Until one is left, it then doubles their attempts and keeps
    // the better half. A lone candidate wins without a flight.
    Candidate race(std::vector<Candidate> candidates, Judge judge, std::size_t finalists) const;

private:
    void describe(const Candidate& candidate, Throw& setup) const;
    void evaluate(std::vector<Candidate>& candidates, const Judge& judge, std::size_t attempts_made) const;

    std::vector<Variation> ranges_;
    ProgressMonitor monitor_;
    QuickRandom random_{1};
    std::size_t even_points_used_ = 0;
};

// Returns up to `count` of the best, of which no two are within `gap` in every share.
std::vector<Candidate> best_apart(const std::vector<Candidate>& ranked, double gap, std::size_t count);

// Returns one point of a sequence that fills the unit box evenly, whatever its length.
Vector even_point(std::size_t index, std::size_t dimensions);

} // namespace updraft::search
