#include "render/program.hpp"

#include "formats/catalogue.hpp"
#include "formats/file_io.hpp"
#include "render/gl_driver.hpp"

#include <fmt/core.h>

#include <array>

namespace updraft::render {
namespace {

using Log = std::array<char, 4096>;

std::string shader_text(const char* file) { return read_text(data_folder() / "shaders" / file, mebibyte); }

void attach(GLuint program, GLenum stage, const char* file, const Defines& defines) {
    std::string source(driver::shader_preamble());
    for (const auto& [name, is_on] : defines) source += fmt::format("\n#define {} {:d}", name, is_on);
    source += fmt::format("\n{}\n#line 1\n{}", shader_text("common.glsl"), shader_text(file));
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    Log log{};
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == 0)
        throw std::runtime_error(fmt::format("the shader {} does not compile: {}", file, log.data()));
}

} // namespace

Program::Program(const char* vertex_file, const char* fragment_file,
                 std::initializer_list<const char*> samplers, const Defines& defines) {
    const GLuint program = object_.name();
    attach(program, GL_VERTEX_SHADER, vertex_file, defines);
    attach(program, GL_FRAGMENT_SHADER, fragment_file, defines);
    glLinkProgram(program);
    GLint linked = 0;
    Log log{};
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    if (linked == 0)
        throw std::runtime_error(
            fmt::format("the shaders {} and {} do not link: {}", vertex_file, fragment_file, log.data()));

    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Frame"), frame_block_binding);
    use();
    int unit = 0;
    for (const char* sampler : samplers) glUniform1i(location(sampler), unit++);
    glUniform1i(location("near_shadow"), first_shadow_unit);
    glUniform1i(location("far_shadow"), first_shadow_unit + 1);
    glUniform1i(location("mirror"), mirror_unit);
}

} // namespace updraft::render
