// Keeps a pack's lanes full, and does for one body at a time what lanes cannot: meet the surroundings.
#pragma once

#include "physics/batch/pack.hpp"
#include "physics/contact/collider.hpp"

#include <updraft/volley.hpp>

#include <array>
#include <atomic>
#include <span>

namespace updraft::batch {

class LaneScheduler {
public:
    // `landings` has a place for every index that `describe` takes.
    LaneScheduler(JobSystem& jobs, Throw base, const Volley::Describe& describe, std::span<Landing> landings,
                  const std::atomic<bool>* stop);

    // Throws InputError if one of them is not a valid throw.
    void fly(std::size_t first, std::size_t end);

private:
    struct Lane {
        bool is_flying = false;
        std::size_t index = 0;
        glm::dvec3 origin_m{};
        OpenAir<float> open_air{};
    };

    void fly_one_group();
    bool take_next();
    void fill(int lane);
    void check_lane(int lane);
    bool lands(int lane, const RigidState& before, const RigidState& now);
    void prepare_step(int lane, RigidState now);

    Pack pack_; // First, since it starts on a cache line.
    JobSystem& jobs_;
    Throw setup_;
    const Volley::Describe& describe_;
    std::span<Landing> landings_;
    const std::atomic<bool>* stop_;

    // A pack shares its body, its surroundings and its rate. Other throws wait for a later pack.
    Throw shared_;
    std::vector<std::size_t> waiting_; // The next is last.
    std::vector<std::size_t> deferred_;
    const Surroundings* surroundings_ = nullptr;
    Wind wind_{Air()};
    std::array<Lane, std::tuple_size_v<Row>> lanes_;
    int flying_ = 0;
    Touches touches_;
};

} // namespace updraft::batch
