// Dear ImGui's fragment shader asks for medium precision, with which many phones cannot tell the texels of a
// large font atlas apart. The build sends the back end's shaders here, where they get high precision.
#include "app/web/gl_api.hpp"

#include <string>
#include <string_view>

// The back end gives no lengths, since each of its parts ends with a zero.
extern "C" void updraft_gui_shader_source(GLuint shader, GLsizei count, const GLchar* const* parts,
                                          const GLint* /*lengths*/) {
    std::string source;
    for (GLsizei index = 0; index < count; ++index) source += parts[index];
    constexpr std::string_view medium = "mediump";
    if (const std::size_t place = source.find(medium); place != std::string::npos)
        source.replace(place, medium.size(), "highp");
    const GLchar* whole = source.c_str();
    glShaderSource(shader, 1, &whole, nullptr);
}
