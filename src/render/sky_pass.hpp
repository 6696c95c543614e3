#pragma once

#include "render/gpu_mesh.hpp"
#include "render/program.hpp"

namespace updraft::render {

class SkyPass {
public:
    SkyPass();

    void draw(DrawCount& count) const;

private:
    Program program_;
    Texture clouds_;
    GpuMesh dome_;
};

} // namespace updraft::render
