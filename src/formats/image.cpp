#include "formats/image.hpp"

#include "formats/exif.hpp"
#include "formats/file_io.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <stb_image.h>

#include <cerrno>
#include <cstring>
#include <memory>
#include <new>
#include <string_view>

namespace updraft {
namespace {

InputError damaged_picture(const std::filesystem::path& file) {
    return file_error(file, "the picture is cut off or damaged");
}

// The decoder would fill the missing rows with black.
bool is_cut_off_bmp(std::string_view bytes) {
    if (!bytes.starts_with("BM")) return false;
    std::size_t stated_size = 0;
    for (int i = 5; i >= 2; --i) stated_size = stated_size * 256 + static_cast<unsigned char>(bytes.at(i));
    return bytes.size() < stated_size;
}

// A side in a PNG's header has 31 bits, the highest first.
int png_side(std::string_view bytes) {
    unsigned side = 0;
    for (const char byte : bytes.substr(0, 4)) side = side * 256 + static_cast<unsigned char>(byte);
    return static_cast<int>(side & 0x7FFFFFFFU);
}

template <class Pixel>
Raster<Pixel> upright(Raster<Pixel> stored, int orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const bool swaps_axes = orientation >= 5;
    const bool mirrors_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirrors_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const int columns = swaps_axes ? stored.height : stored.width;
    return raster_of(columns, swaps_axes ? stored.width : stored.height, [&](int x, int y) {
        if (swaps_axes) std::swap(x, y);
        return stored.at(mirrors_x ? stored.width - 1 - x : x, mirrors_y ? stored.height - 1 - y : y);
    });
}

} // namespace

glm::u8vec4 to_pixel(const glm::vec4& colour) { return glm::clamp(colour, 0.0F, 1.0F) * 255.0F + 0.5F; }

bool is_picture(const std::filesystem::path& file) {
    return has_extension(file, {".png", ".bmp", ".jpg", ".jpeg", ".tga"});
}

PictureFile::PictureFile(const std::filesystem::path& file)
    : file_(file), bytes_(read_bytes(file, 512 * mebibyte)) {
    int width = 0;
    int height = 0;
    const bool known = stbi_info_from_memory(data(), size(), &width, &height, &channels_) != 0;
    const bool is_png = bytes_.starts_with("\x89PNG") && bytes_.size() >= 24;
    // The decoder will not even describe a huge PNG, so its header is read here.
    if (is_png) {
        width = png_side(std::string_view(bytes_).substr(16));
        height = png_side(std::string_view(bytes_).substr(20));
    }
    // The height is negative in a BMP that starts at the top.
    const std::int64_t rows = std::abs(std::int64_t{height});
    if (width > max_image_side || rows > max_image_side)
        throw file_error(
            file, fmt::format("is {} x {} pixels; the limit is {} a side", width, rows, max_image_side));
    if (!known)
        throw is_png ? damaged_picture(file)
                     : file_error(file, "is not a PNG, BMP, JPEG or TGA picture, or is cut off");
    if (width < 1 || rows < 1 || bytes_.size() < 6 || is_cut_off_bmp(bytes_)) throw damaged_picture(file);
}

template <class Pixel, class Load>
Raster<Pixel> PictureFile::decode(Load load, int wanted_channels) const {
    int width = 0;
    int height = 0;
    int channels = 0;
    // The decoder does not always give a reason when an allocation fails.
    errno = 0;
    const std::unique_ptr<void, void (*)(void*)> pixels(
        load(data(), size(), &width, &height, &channels, wanted_channels), stbi_image_free);
    if (!pixels && errno == ENOMEM) throw std::bad_alloc();
    if (!pixels) throw damaged_picture(file_);
    Raster<Pixel> raster(width, height);
    std::memcpy(static_cast<void*>(raster.pixels.data()), pixels.get(), raster.pixels.size() * sizeof(Pixel));
    return upright(std::move(raster), bytes_.starts_with("\xFF\xD8") ? exif_orientation(data(), size()) : 1);
}

bool PictureFile::is_16_bit() const { return stbi_is_16_bit_from_memory(data(), size()) != 0; }
Image PictureFile::colours() const { return decode<glm::u8vec4>(stbi_load_from_memory, 4); }
Raster<glm::u16vec2> PictureFile::greys_with_alpha() const {
    return decode<glm::u16vec2>(stbi_load_16_from_memory, 2);
}

void write_png(const std::filesystem::path& file, const Image& image) { write_bytes(file, png_bytes(image)); }

void write_png(const std::filesystem::path& file, const GreyImage& image) {
    write_bytes(file, png_bytes(image));
}

} // namespace updraft
