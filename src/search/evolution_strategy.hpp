// A local search in the unit box: an evolution strategy that learns the shape of the valley it is in.
// The method asks for a whole generation at once, which fills the SIMD lanes, and needs no gradient, which
// trees and ridges would break.
#pragma once

#include "core/random.hpp"

#include <span>
#include <vector>

namespace updraft::search {

using Point = std::vector<double>;

struct Trial {
    Point point;
    double cost;
};

class EvolutionStrategy {
public:
    EvolutionStrategy(const Trial& start, double step);

    Point propose(QuickRandom& random) const;
    // Moves toward the best quarter of a generation. Reorders it.
    void learn(std::span<Trial> generation);
    const Trial& best() const { return best_; }

private:
    void factorise();

    Trial best_;
    Point mean_;
    std::vector<Point> covariance_;
    std::vector<Point> root_; // The covariance's Cholesky factor.
};

// Up to `count` of the best, of which no two are within `gap` on every axis.
std::vector<Trial> best_apart(std::vector<Trial> trials, double gap, std::size_t count);

// The point of a sequence that fills the unit box evenly, whatever its length.
Point even_point(std::size_t index, std::size_t dimensions);

} // namespace updraft::search
