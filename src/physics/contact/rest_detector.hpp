// Decides when a body that is in contact has come to rest.
#pragma once

#include "physics/archive.hpp"

#include <glm/vec3.hpp>

namespace updraft {

class RestDetector {
public:
    static constexpr double brisk_mps = 0.4; // All speeds above this count alike.

    struct Step {
        double time_s;
        glm::dvec3 position_m;
        double speed_mps; // The speed that would hold all of its kinetic energy, spin included.
        bool is_touching;
    };

    // Call this after each step that was taken in contact.
    bool is_at_rest(const Step& step);

    void archive(Archive& archive) {
        archive(moving_until_s_, brisk_until_s_, slowest_mps_, last_time_s_, anchor_m_, anchored_at_s_);
    }

private:
    bool has_stopped(const Step& step);
    bool only_creeps(const Step& step);

    double moving_until_s_ = 0;
    double brisk_until_s_ = 0;
    double slowest_mps_ = 0;
    double last_time_s_ = 0;
    // Where and when the body last finished moving a good distance.
    glm::dvec3 anchor_m_{};
    double anchored_at_s_ = 0;
};

} // namespace updraft
