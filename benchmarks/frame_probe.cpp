// The cost of a bare frame, which the game's frame time is measured against: one heightfield of 33,000
// triangles with two texture fetches at 1280 x 720, and nothing else. Prints the median in ms.
#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

GLuint make_program() {
    const std::array sources{"#version 330\nlayout(location = 0) in vec3 p; uniform mat4 m; out vec2 uv;"
                             "void main() { uv = p.xy / 512.; gl_Position = m * vec4(p, 1); }",
                             "#version 330\nin vec2 uv; uniform sampler2D t; out vec4 o;"
                             "void main() { o = texture(t, uv) * texture(t, uv * 58.); }"};
    const GLuint program = glCreateProgram();
    for (int i = 0; i < 2; ++i) {
        const GLuint shader = glCreateShader(i == 0 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        glShaderSource(shader, 1, &sources.at(i), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    return program;
}

GLsizei upload_ground() {
    constexpr unsigned cells = 128;
    std::vector<glm::vec3> points;
    for (unsigned row = 0; row <= cells; ++row)
        for (unsigned column = 0; column <= cells; ++column) {
            const float x = 512.0F * column / cells;
            const float y = 512.0F * row / cells;
            points.emplace_back(x, y, 3 * std::sin(x * 0.03F) * std::cos(y * 0.04F) + x * 0.04F);
        }
    std::vector<unsigned> indices;
    for (unsigned column = 0; column < cells; ++column)
        for (unsigned row = 0; row < cells; ++row) {
            const unsigned corner = row * (cells + 1) + column;
            const unsigned above = corner + cells + 1;
            indices.insert(indices.end(), {corner, corner + 1, above, corner + 1, above + 1, above});
        }
    GLuint array = 0;
    std::array<GLuint, 2> buffers{};
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(2, buffers.data());
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, points.size() * sizeof(points[0]), points.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size() * sizeof(indices[0]), indices.data(),
                 GL_STATIC_DRAW);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(0);
    return static_cast<GLsizei>(indices.size());
}

void upload_texture() {
    std::vector<unsigned> texels(std::size_t{512} * 512);
    std::ranges::generate(texels, std::rand);
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 512, 512, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

} // namespace

int main() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(1280, 720, "frame", nullptr, nullptr);
    if (window == nullptr) {
        std::fputs("no OpenGL 3.3 window\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(0);
    gladLoadGL(glfwGetProcAddress);

    const GLuint program = make_program();
    const GLsizei count = upload_ground();
    upload_texture();
    const glm::mat4 view = glm::perspective(1.0F, 16 / 9.0F, 0.1F, 2000.0F) *
                           glm::lookAt(glm::vec3(20, 256, 6), glm::vec3(100, 256, -3), glm::vec3(0, 0, 1));
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "m"), 1, GL_FALSE, &view[0][0]);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    std::vector<double> times_s;
    for (int frame = 0; frame < 60; ++frame) {
        const double start_s = glfwGetTime();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, nullptr);
        glfwSwapBuffers(window);
        glFinish();
        times_s.push_back(glfwGetTime() - start_s);
    }
    std::ranges::sort(times_s);
    std::printf("%.2f\n", 1e3 * times_s[times_s.size() / 2]);
}
