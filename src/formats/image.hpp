// Pictures in and out. Rows run from the top.
#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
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

// Makes a raster whose pixels are what `pixel_at(x, y)` returns.
template <class PixelAt>
auto raster_of(int columns, int rows, const PixelAt& pixel_at) {
    Raster<decltype(pixel_at(0, 0))> raster(columns, rows);
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < columns; ++x) raster.at(x, y) = pixel_at(x, y);
    return raster;
}

using Image = Raster<glm::u8vec4>;
using GreyImage = Raster<std::uint16_t>;

constexpr int max_image_side = 8193;

// Each channel is clamped to the range from 0 to 1.
glm::u8vec4 to_pixel(const glm::vec4& colour);

// Only the file's name is looked at.
bool is_picture(const std::filesystem::path& file);

// The readers take PNG, BMP, JPEG and TGA. They throw InputError, and check the size before they allocate.
// A JPEG is turned as its EXIF says.
class PictureFile {
public:
    explicit PictureFile(const std::filesystem::path& file);

    int channels() const { return channels_; }
    bool is_16_bit() const;
    Image colours() const;
    Raster<glm::u16vec2> greys_with_alpha() const;

private:
    const unsigned char* data() const { return reinterpret_cast<const unsigned char*>(bytes_.data()); }
    int size() const { return static_cast<int>(bytes_.size()); }
    template <class Pixel, class Load>
    Raster<Pixel> decode(Load load, int wanted_channels) const;

    std::filesystem::path file_;
    std::string bytes_;
    int channels_ = 0;
};

inline Image read_image(const std::filesystem::path& file) { return PictureFile(file).colours(); }

std::string png_bytes(const Image& image);
std::string png_bytes(const GreyImage& image);
void write_png(const std::filesystem::path& file, const Image& image);
void write_png(const std::filesystem::path& file, const GreyImage& image);

} // namespace updraft
