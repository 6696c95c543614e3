// Builds a scene from the game, frame after frame.
#pragma once

#include "scene/camera_rig.hpp"
#include "scene/vegetation.hpp"

#include <future>

namespace updraft::scene {

class SceneBuilder {
public:
    explicit SceneBuilder(JobSystem& jobs) : jobs_(jobs) {}

    // Loads what a body or a world needs to be drawn. If either throws InputError, nothing has changed,
    // so call them before the game gets the body or the world.
    void prepare(const std::shared_ptr<const Body>& body);
    void prepare(const std::shared_ptr<const World>& world);
    void prepare_picture(const std::filesystem::path& file) { models_.reload_picture(file); }

    Scene build(const FrameView& frame, const glm::ivec2& size_px, const Quality& quality, double frame_s);

private:
    JobSystem& jobs_;
    ModelCache models_;
    CameraRig rig_;
    // Baking takes a second, which the window and the cloth can use to get ready.
    std::future<std::shared_ptr<const Landscape>> baking_;
    const World* baking_for_ = nullptr;
    std::shared_ptr<const Landscape> landscape_;
    std::optional<Vegetation> vegetation_;
    TerrainPatches patches_;
    double time_s_ = 0;
    glm::dvec2 wind_drift_m_{};
};

} // namespace updraft::scene
