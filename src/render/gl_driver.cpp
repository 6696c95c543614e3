#include "render/gl_driver.hpp"

#include <glad/gl.h>

#include <stdexcept>

namespace updraft::render::driver {

void load(Loader loader) {
    if (gladLoadGL(loader) == 0 || GLAD_GL_VERSION_3_3 == 0)
        throw std::runtime_error("the graphics driver does not offer OpenGL 3.3");
}

std::string device_name() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

bool has_anisotropy() { return GLAD_GL_EXT_texture_filter_anisotropic != 0; }

bool is_asked_for_errors() { return true; }

std::string_view shader_preamble() { return "#version 330 core"; }

} // namespace updraft::render::driver
