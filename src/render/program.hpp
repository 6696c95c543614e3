#pragma once

#include "render/gl.hpp"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <map>
#include <string>

namespace updraft::render {

constexpr GLuint frame_block_binding = 0;
// These texture units hold what every shader may sample.
constexpr int first_shadow_unit = 4;
constexpr int mirror_unit = 6;

// Which of a shader's options are on.
using Defines = std::map<std::string, bool>;

// A pair of files from the shaders folder, compiled as one variant.
class Program {
public:
    // Samplers get texture units in the order given. Throws std::runtime_error with the compiler's log.
    Program(const char* vertex_file, const char* fragment_file,
            std::initializer_list<const char*> samplers = {}, const Defines& defines = {{"FINE", false}});

    void use() const { glUseProgram(object_.name()); }

    // The setters act on the program in use, so call `use` first.
    void set(const char* name, float value) const { glUniform1f(location(name), value); }
    void set(const char* name, const glm::vec2& value) const { glUniform2fv(location(name), 1, &value.x); }
    void set(const char* name, const glm::vec3& value) const { glUniform3fv(location(name), 1, &value.x); }
    void set(const char* name, const glm::vec4& value) const { glUniform4fv(location(name), 1, &value.x); }
    void set(const char* name, const glm::mat3& value) const {
        glUniformMatrix3fv(location(name), 1, GL_FALSE, &value[0].x);
    }
    void set(const char* name, const glm::mat4& value) const {
        glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
    }

private:
    GLint location(const char* name) const { return glGetUniformLocation(object_.name(), name); }

    Object<Kind::Program> object_;
};

} // namespace updraft::render
