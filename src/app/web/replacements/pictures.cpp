#include "formats/exif.hpp"
#include "formats/image.hpp"

#include <stb_image_write.h>

#include <new>

namespace updraft {

// The page turns a photo upright as it is opened.
int exif_orientation(const unsigned char* /*bytes*/, int /*size*/) { return 1; }

std::string png_bytes(const Image& image) {
    std::string bytes;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0) == 0)
        throw std::bad_alloc();
    return bytes;
}

} // namespace updraft
