#include "formats/image.hpp"

#include <fmt/core.h>
#include <png.h>

#include <stdexcept>
#include <string>

namespace updraft {
namespace {

template <class Pixel>
std::string encode_png(const Raster<Pixel>& raster, png_uint_32 format) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = raster.width;
    png.height = raster.height;
    png.format = format;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, raster.pixels.data(), 0, nullptr) == 0)
        throw std::runtime_error(
            fmt::format("the picture cannot be encoded: {}", static_cast<const char*>(png.message)));
    bytes.resize(size);
    return bytes;
}

} // namespace

std::string png_bytes(const Image& image) { return encode_png(image, PNG_FORMAT_RGBA); }

std::string png_bytes(const GreyImage& image) { return encode_png(image, PNG_FORMAT_LINEAR_Y); }

} // namespace updraft
