#pragma once

namespace updraft {

// The value between two others at which `is_enough` turns true.
template <class Predicate>
double bisect(double low, double high, int halvings, const Predicate& is_enough) {
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (low + high) / 2;
        (is_enough(middle) ? high : low) = middle;
    }
    return high;
}

} // namespace updraft
