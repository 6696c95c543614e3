#pragma once

#include <updraft/export.hpp>
#include <updraft/volley.hpp>

#include <functional>
#include <string>

namespace updraft {

/// A number of a throw that a sweep or the solver changes, between two values.
struct UPDRAFT_API Variation {
    std::string name;
    double from = 0;
    double to = 0;
    std::function<void(Throw&, double)> set; ///< This is called from several threads.
    std::size_t count = 1;                   ///< A sweep takes this many values. The solver ignores it.

    /// Returns one of the `count` evenly spaced values.
    double value(std::size_t index) const;
    /// Throws InputError if `set` is empty or an end is not finite.
    void check() const;
};

/// Varies one of `parameters()`. Throws InputError if the name is unknown or an end is out of range.
UPDRAFT_API Variation vary(std::string_view name, double from, double to, std::size_t count = 1);
/// Varies the speed, and gives each speed the spin that throwers do in the throw's style.
UPDRAFT_API Variation vary_speed_with_spin(double from_mps, double to_mps, std::size_t count = 1);

/// A thrower cannot throw as fast upward as forward. This is a straight line through one of their releases.
struct UPDRAFT_API SpeedDrop {
    static constexpr Range launch_range{0, 90, "deg"};
    static constexpr Range rate_range{0, 1, "m/s"};

    double speed_mps = 0;
    double launch_deg = 0;
    double mps_per_deg = 0; ///< Lost for each degree more, and gained for each degree less.

    /// Within the range of a release's speed.
    double speed_at(double other_launch_deg) const;
};

/// Varies the launch, and gives each launch the speed that the thrower has there. Throws InputError if a
/// number is out of range.
UPDRAFT_API Variation vary_launch_with_speed(double from_deg, double to_deg, const SpeedDrop& drop,
                                             std::size_t count = 1);

/// Every combination of some variations, numbered so that the last variation changes fastest.
class UPDRAFT_API Sweep {
public:
    static constexpr std::size_t most_throws = 1'000'000'000;

    /// Throws InputError if there are more than `most_throws` combinations.
    Sweep(Throw base, std::vector<Variation> variations);

    std::size_t size() const { return size_; }
    const std::vector<Variation>& variations() const { return variations_; }
    // These throw InputError for an index past the end.

    /// The value of one variation in one throw.
    double value(std::size_t index, std::size_t variation) const;
    Throw at(std::size_t index) const;

    /// Flies throws `first` to `first + count - 1`, so a large sweep can go by in pieces.
    std::vector<Landing> fly(Volley& volley, std::size_t first, std::size_t count,
                             const Volley::Options& options = {}) const;

private:
    void check_index(std::size_t first, std::size_t count) const;
    void describe(std::size_t index, Throw& setup) const;

    Throw base_;
    std::vector<Variation> variations_;
    std::vector<std::size_t> strides_;
    std::size_t size_ = 1;
};

} // namespace updraft
