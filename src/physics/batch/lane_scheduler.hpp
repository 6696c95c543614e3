// Keeps a pack's lanes full, and tests one body at a time against the surroundings, which lanes cannot do.
#pragma once

#include "physics/batch/pack.hpp"
#include "physics/contact/collider.hpp"
#include "physics/land/path_wind.hpp"

#include <updraft/volley.hpp>

#include <array>
#include <optional>
#include <span>

namespace updraft::batch {

class LaneScheduler {
public:
    // `landings` has a place for every index that `describe` takes.
    LaneScheduler(JobSystem& jobs, Throw base, const Volley::Describe& describe, std::span<Landing> landings,
                  const Volley::Options& options);

    // Flies the throws from `first` up to `end`. Throws InputError if one of them is not valid.
    void fly(std::size_t first, std::size_t end);

private:
    struct Lane {
        bool is_flying = false;
        std::size_t index = 0;
        glm::dvec3 origin_m{};
        OpenAir<float> open_air{};
        land::PathWind land;
        // The velocity before leaves slowed it, if they did in the last step.
        std::optional<kernel::Vec3<float>> unbrushed_mps;
    };

    void fly_one_group();
    bool pause();
    void start_sample();
    bool take_next();
    void fill(int lane);
    void empty(int lane);
    void prepare_step(int lane);
    OpenAir<float> open_air_around(const Lane& own, const RigidState& state) const;
    bool lands(int lane);
    void fly_to_rest(int lane);

    Pack pack_; // The pack comes first, since it must start on a cache line.
    JobSystem& jobs_;
    Throw setup_;
    const Volley::Describe& describe_;
    std::span<Landing> landings_;
    const Volley::Options& options_;
    const int width_ = pack_width();

    // A pack shares its body, its surroundings and its rate. Other throws wait for a later pack.
    Throw shared_;
    std::vector<std::size_t> waiting_; // The next throw to fly is last in the list.
    std::vector<std::size_t> deferred_;
    const Surroundings* surroundings_ = nullptr;
    bool is_level_ = false;
    Wind wind_{Air()};
    std::array<Lane, std::tuple_size_v<Row>> lanes_;
    int flying_ = 0;
    bool is_stopped_ = false;
    Touches touches_;
};

} // namespace updraft::batch
