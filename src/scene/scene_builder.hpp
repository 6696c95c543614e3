// Builds a scene from a snapshot, frame after frame.
#pragma once

#include "scene/camera_rig.hpp"
#include "scene/furniture.hpp"
#include "scene/thrower/thrower.hpp"
#include "scene/vegetation.hpp"

#include <future>
#include <map>

namespace updraft::scene {

// The pictures of a world's cloths and of its ground. Throws InputError if a file is bad.
struct WorldPictures {
    explicit WorldPictures(const WorldDef& world);

    std::map<std::filesystem::path, Image> cloths;
    std::optional<Image> ground;
};

class SceneBuilder {
public:
    SceneBuilder(JobSystem& jobs, int map_texels) : jobs_(jobs), map_texels_(map_texels) {}

    // Starts baking the first world's light, which the first frame waits for. Throws InputError if a file is
    // bad.
    void prepare(const std::shared_ptr<const World>& world);
    void wait() const {
        if (baking_.valid()) baking_.wait();
    }
    // Takes a later world, which the game must enter before the next frame. If its landscape is null, that
    // frame bakes it.
    void use(std::shared_ptr<const Landscape> landscape, WorldPictures&& pictures);
    // Returns null before the first frame.
    const std::shared_ptr<const Landscape>& landscape() const { return landscape_; }
    int map_texels() const { return map_texels_; }
    ModelCache& models() { return models_; }

    Scene build(const Snapshot& snapshot, const glm::ivec2& size_px, const Quality& quality, double frame_s);

private:
    void use(std::shared_ptr<const Landscape> landscape);

    JobSystem& jobs_;
    int map_texels_;
    ModelCache models_;
    CameraRig rig_;
    // Baking takes a second, which the window and the cloth can use to get ready.
    std::future<std::shared_ptr<const Landscape>> baking_;
    const World* baking_for_ = nullptr;
    std::shared_ptr<const Landscape> landscape_;
    std::optional<Vegetation> vegetation_;
    Furniture furniture_;
    ThrowerFigure thrower_;
    TerrainPatches patches_;
    double time_s_ = 0;
    glm::dvec2 wind_drift_m_{};
};

} // namespace updraft::scene
