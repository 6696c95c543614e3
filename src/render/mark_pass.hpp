#pragma once

#include "render/draw_count.hpp"
#include "render/program.hpp"
#include "scene/scene.hpp"

namespace updraft::render {

class MarkPass {
public:
    MarkPass();

    void draw(const scene::Scene& scene, DrawCount& count) const;

private:
    Program program_;
    Texture sheet_;
    VertexArray array_;
    Buffer vertices_;
};

} // namespace updraft::render
