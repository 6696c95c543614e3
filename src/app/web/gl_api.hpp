// WebGL 2 is OpenGL ES 3.0. The second header has the extensions, and needs the first.
#pragma once

// clang-format off
#include <GLES3/gl3.h>
#include <GLES2/gl2ext.h>
// clang-format on
