#include "render/gl_driver.hpp"

#include "app/web/page.hpp"

#include <emscripten/html5_webgl.h>

namespace updraft::render::driver {

// WebGL's functions are linked in.
void load(Loader /*loader*/) {}

std::string device_name() { return app::call_page("graphicsDevice"); }

// Asking turns it on, which a context that was lost needs again.
bool has_anisotropy() {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                             "EXT_texture_filter_anisotropic");
}

bool is_asked_for_errors() { return false; }

std::string_view shader_preamble() {
    return "#version 300 es\nprecision highp float;\nprecision highp sampler2DShadow;";
}

} // namespace updraft::render::driver
