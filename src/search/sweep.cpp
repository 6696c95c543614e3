#include <updraft/error.hpp>
#include <updraft/parameters.hpp>
#include <updraft/sweep.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace updraft {

double Variation::value(std::size_t index) const {
    return count < 2 ? from
                     : std::lerp(from, to, static_cast<double>(index) / static_cast<double>(count - 1));
}

void Variation::check() const {
    if (!set || !std::isfinite(to - from))
        throw InputError(
            fmt::format("the variation '{}' needs two finite ends and a function that sets it", name));
}

Variation vary(std::string_view name, double from, double to, std::size_t count) {
    const Parameter& entry = parameter(name);
    for (const double end : {from, to}) entry.range.check(end, name);
    return {std::string(name), from, to, [&entry](Throw& setup, double value) { entry.field(setup) = value; },
            count};
}

Variation vary_speed_with_spin(double from_mps, double to_mps, std::size_t count) {
    Variation variation = vary("speed", from_mps, to_mps, count);
    variation.set = [](Throw& setup, double speed_mps) {
        setup.release.speed_mps = speed_mps;
        if (setup.body) setup.release.spin_rpm = setup.body->usual_spin_rpm(speed_mps, setup.release.style);
    };
    return variation;
}

double SpeedDrop::speed_at(double other_launch_deg) const {
    static const Range& speeds = parameter("speed").range;
    return std::clamp(speed_mps - mps_per_deg * (other_launch_deg - launch_deg), speeds.min, speeds.max);
}

Variation vary_launch_with_speed(double from_deg, double to_deg, const SpeedDrop& drop, std::size_t count) {
    parameter("speed").range.check(drop.speed_mps, "speed");
    SpeedDrop::launch_range.check(drop.launch_deg, "launch");
    SpeedDrop::rate_range.check(drop.mps_per_deg, "the speed lost for each degree");
    Variation variation = vary("launch", from_deg, to_deg, count);
    variation.set = [drop](Throw& setup, double launch_deg) {
        setup.release.launch_deg = launch_deg;
        setup.release.speed_mps = drop.speed_at(launch_deg);
    };
    return variation;
}

Sweep::Sweep(Throw base, std::vector<Variation> variations)
    : base_(std::move(base)), variations_(std::move(variations)), strides_(variations_.size()) {
    double throws = 1;
    for (const Variation& variation : variations_) {
        variation.check();
        throws *= static_cast<double>(variation.count);
    }
    if (throws < 1 || throws > most_throws)
        throw InputError(
            fmt::format("the counts multiply to {:.12g} throws, but a sweep takes 1 to the limit of {}",
                        throws, most_throws));
    for (std::size_t i = variations_.size(); i-- > 0;) {
        strides_[i] = size_;
        size_ *= variations_[i].count;
    }
}

void Sweep::check_index(std::size_t first, std::size_t count) const {
    if (first > size_ || count > size_ - first)
        throw InputError(fmt::format("the sweep has only {} throws, numbered from 0", size_));
}

double Sweep::value(std::size_t index, std::size_t variation) const {
    check_index(index, 1);
    if (variation >= variations_.size())
        throw InputError(
            fmt::format("the sweep has only {} variations, numbered from 0", variations_.size()));
    return variations_[variation].value(index / strides_[variation] % variations_[variation].count);
}

void Sweep::describe(std::size_t index, Throw& setup) const {
    for (std::size_t i = 0; i < variations_.size(); ++i) variations_[i].set(setup, value(index, i));
}

Throw Sweep::at(std::size_t index) const {
    check_index(index, 1);
    Throw setup = base_;
    describe(index, setup);
    return setup;
}

std::vector<Landing> Sweep::fly(Volley& volley, std::size_t first, std::size_t count,
                                const Volley::Options& options) const {
    check_index(first, count);
    return volley.fly(
        base_, count, [&](std::size_t index, Throw& setup) { describe(first + index, setup); }, options);
}

} // namespace updraft
