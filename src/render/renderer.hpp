// Draws a scene with OpenGL 3.3 or WebGL 2. The context must be current while the renderer lives.
#pragma once

#include "render/draw_count.hpp"
#include "render/gl_driver.hpp"
#include "scene/scene.hpp"

namespace updraft::render {

class Renderer {
public:
    // Throws std::runtime_error if OpenGL cannot be loaded.
    explicit Renderer(driver::Loader loader);
    ~Renderer();

    // Returns the graphics device's name, as the driver gives it.
    const std::string& device() const { return device_; }
    // Loads the shaders and textures ahead of the first frame, which would otherwise do it.
    void prepare(const scene::Quality& quality);
    void draw(const scene::Scene& scene) { draw(scene, scene.camera.size_px()); }
    // A scene whose camera has fewer pixels than the window is scaled up to fill it.
    void draw(const scene::Scene& scene, const glm::ivec2& window_px);
    // Returns the counts of the last frame.
    const DrawCount& count() const { return count_; }
    // Returns a texture for the overlay, which lasts as long as the picture does.
    std::uintptr_t texture_of(const std::shared_ptr<const Image>& picture);
    // Frees all that is on the device. The next frame makes it again.
    void release();

    // Turns filtering off, for a texture that is always drawn texel for pixel, such as the font.
    static void use_nearest_texel(std::uintptr_t texture);
    // Returns the frame that has been drawn and not yet shown.
    static Image read_frame(const glm::ivec2& size_px);
    static void wait_until_drawn();
    // Returns the number of errors that OpenGL has raised since the last call.
    static int take_error_count();

private:
    struct Resources;
    std::string device_;
    std::unique_ptr<Resources> resources_;
    DrawCount count_;
};

} // namespace updraft::render
