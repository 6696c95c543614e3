// Pictures in and out. Rows run from the top.
#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace updraft {

template <class Pixel>
struct Raster {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Raster() = default;
    Raster(int columns, int rows, Pixel fill = {})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

using Image = Raster<glm::u8vec4>;
using GreyImage = Raster<std::uint16_t>;

constexpr int max_image_side = 8193;

// From 0 to 1, clamped.
glm::u8vec4 to_pixel(const glm::vec4& colour);

// By its name.
bool is_picture(const std::filesystem::path& file);

// The readers take PNG, BMP, JPEG and TGA. They throw InputError, and check the size before they allocate.
struct ImageInfo {
    int channels = 0;
    bool is_16_bit = false;
};
ImageInfo read_image_info(const std::filesystem::path& file);
Image read_image(const std::filesystem::path& file);
GreyImage read_grey_image(const std::filesystem::path& file);

void write_png(const std::filesystem::path& file, const Image& image);
void write_png(const std::filesystem::path& file, const GreyImage& image);

} // namespace updraft
