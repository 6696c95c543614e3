#include "search/evolution_strategy.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace updraft::search {

EvolutionStrategy::EvolutionStrategy(const Trial& start, double step)
    : best_(start), mean_(start.point), covariance_(mean_.size(), Point(mean_.size())), root_(covariance_) {
    for (std::size_t i = 0; i < mean_.size(); ++i) covariance_[i][i] = step * step;
    factorise();
}

Point EvolutionStrategy::propose(QuickRandom& random) const {
    Point point = mean_;
    for (std::size_t column = 0; column < point.size(); ++column) {
        const double draw = random.normal();
        for (std::size_t row = column; row < point.size(); ++row) point[row] += root_[row][column] * draw;
    }
    for (double& share : point) share = std::clamp(share, 0.0, 1.0);
    return point;
}

void EvolutionStrategy::learn(std::span<Trial> generation) {
    std::ranges::stable_sort(generation, {}, &Trial::cost);
    if (generation.front().cost < best_.cost) best_ = generation.front();

    // Steps are measured from the old mean, so the search stretches along a slope instead of stalling on it.
    constexpr double learning_rate = 0.55;
    const std::size_t parents = generation.size() / 4;
    const Point old_mean = std::exchange(mean_, Point(mean_.size()));
    for (Point& row : covariance_)
        for (double& entry : row) entry *= 1 - learning_rate;
    for (std::size_t rank = 0; rank < parents; ++rank) {
        const double weight =
            2.0 * static_cast<double>(parents - rank) / static_cast<double>(parents * (parents + 1));
        const Point& point = generation[rank].point;
        for (std::size_t row = 0; row < mean_.size(); ++row) {
            mean_[row] += weight * point[row];
            for (std::size_t column = 0; column <= row; ++column)
                covariance_[row][column] += learning_rate * weight * (point[row] - old_mean[row]) *
                                            (point[column] - old_mean[column]);
        }
    }
    factorise();
}

void EvolutionStrategy::factorise() {
    for (std::size_t row = 0; row < mean_.size(); ++row)
        for (std::size_t column = 0; column <= row; ++column) {
            double rest = covariance_[row][column];
            for (std::size_t k = 0; k < column; ++k) rest -= root_[row][k] * root_[column][k];
            root_[row][column] =
                row == column ? std::sqrt(std::max(rest, 1e-16)) : rest / root_[column][column];
        }
}

std::vector<Trial> best_apart(std::vector<Trial> trials, double gap, std::size_t count) {
    std::ranges::stable_sort(trials, {}, &Trial::cost);
    std::vector<Trial> chosen;
    for (const Trial& trial : trials) {
        const auto is_near = [&](const Trial& other) {
            return std::ranges::equal(trial.point, other.point,
                                      [&](double a, double b) { return std::abs(a - b) <= gap; });
        };
        if (std::ranges::none_of(chosen, is_near)) chosen.push_back(trial);
        if (chosen.size() == count) break;
    }
    return chosen;
}

// Roberts's additive sequence, whose steps are powers of the root of x^(d+1) = x + 1.
Point even_point(std::size_t index, std::size_t dimensions) {
    double ratio = 2;
    for (int i = 0; i < 20; ++i) ratio = std::pow(1 + ratio, 1 / static_cast<double>(dimensions + 1));
    Point point(dimensions);
    double step = 1;
    for (double& share : point) {
        step /= ratio;
        share = std::fmod(0.5 + step * static_cast<double>(index), 1.0);
    }
    return point;
}

} // namespace updraft::search
