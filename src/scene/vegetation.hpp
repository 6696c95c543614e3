// Trees, boulders and tufts of grass, as batches of instances.
#pragma once

#include "scene/frame_view.hpp"
#include "scene/scene.hpp"

namespace updraft::scene {

class Vegetation {
public:
    explicit Vegetation(const Landscape& landscape);

    void add_to(const FrameView& frame, Horizon& horizon, ModelCache& models, Scene& scene) const;

private:
    struct Planted {
        Prop::Kind kind;
        glm::dvec3 foot_m;
        Instance instance;
    };

    std::vector<Planted> props_;
};

} // namespace updraft::scene
