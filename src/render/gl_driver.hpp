// What differs between OpenGL 3.3 and WebGL 2.
#pragma once

#include <string>
#include <string_view>

namespace updraft::render::driver {

using Function = void (*)();
using Loader = Function (*)(const char* name);

// Loads OpenGL's functions for the current context. Throws std::runtime_error if the context is too old.
void load(Loader loader);
std::string device_name();
bool has_anisotropy();
// Returns whether to ask for errors in every frame. A browser would stall, and its console shows them anyway.
bool is_asked_for_errors();
// Returns the first lines of every shader.
std::string_view shader_preamble();

} // namespace updraft::render::driver
