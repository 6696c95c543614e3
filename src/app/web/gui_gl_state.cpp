// Dear ImGui's back end saves OpenGL's state before it draws, and puts it back after. In a browser each such
// question waits for the graphics process to catch up. The renderer sets all that it needs in every frame, so
// the build sends those questions here, where they get the state of a new context.
#include "app/web/gl_api.hpp"

#include <algorithm>

extern "C" void updraft_gui_gl_state(GLenum name, GLint* values) {
    switch (name) {
    case GL_MAJOR_VERSION:
    case GL_MINOR_VERSION:
    case GL_NUM_EXTENSIONS:
    case GL_MAX_TEXTURE_SIZE:
        glGetIntegerv(name, values);
        break;
    case GL_ACTIVE_TEXTURE:
        *values = GL_TEXTURE0;
        break;
    case GL_BLEND_EQUATION_RGB:
    case GL_BLEND_EQUATION_ALPHA:
        *values = GL_FUNC_ADD;
        break;
    default:
        std::fill_n(values, name == GL_VIEWPORT || name == GL_SCISSOR_BOX ? 4 : 1, 0);
    }
}
