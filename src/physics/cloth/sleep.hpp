// Decides when a cloth has come to rest. It goes by how far the vertices get, since even at rest they have
// the velocity that gravity gives and the threads take back in each step.
#pragma once

#include "physics/cloth/sheet.hpp"

#include <glm/geometric.hpp>

#include <vector>

namespace updraft::cloth {

class SleepTimer {
public:
    explicit SleepTimer(const Mesh& mesh)
        : anchors_m_(mesh.vertices.size()), strays_ms_(mesh.vertices.size()) {}

    bool is_asleep() const { return still_for_s_ > resting_time_s; }
    void wake() { still_for_s_ = 0; }

    // Call this after each step in which nothing disturbed the cloth.
    void watch(const Sheet& sheet, double dt_s) {
        for (int vertex = 0; vertex < sheet.size() && still_for_s_ > 0; ++vertex)
            if (glm::distance(sheet.position_m(vertex), anchors_m_[vertex]) > resting_reach_m) wake();
        for (int vertex = 0; vertex < sheet.size(); ++vertex) {
            if (still_for_s_ == 0) {
                anchors_m_[vertex] = sheet.position_m(vertex);
                strays_ms_[vertex] = {};
            }
            strays_ms_[vertex] += (sheet.position_m(vertex) - anchors_m_[vertex]) * static_cast<float>(dt_s);
        }
        still_for_s_ += dt_s;
    }

    // Returns a vertex's mean place while it was still, so that a last swing does not freeze at one end.
    glm::vec3 resting_place_m(int vertex) const {
        return anchors_m_[vertex] + strays_ms_[vertex] / static_cast<float>(still_for_s_);
    }

    void archive(Archive& archive) { archive(anchors_m_, strays_ms_, still_for_s_); }

private:
    static constexpr float resting_reach_m = 0.01F;
    static constexpr double resting_time_s = 1;

    std::vector<glm::vec3> anchors_m_;
    std::vector<glm::vec3> strays_ms_; // Each vertex's offset from its anchor, summed over time.
    double still_for_s_ = 0;
};

} // namespace updraft::cloth
