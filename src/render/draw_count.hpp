#pragma once

#include <cstddef>

namespace updraft::render {

// What a frame asks of the graphics device, without the overlay.
struct DrawCount {
    std::size_t calls = 0;
    std::size_t triangles = 0;

    void add_call(std::size_t corners) {
        ++calls;
        triangles += corners / 3;
    }
};

} // namespace updraft::render
