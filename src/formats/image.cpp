#include "formats/image.hpp"

#include "formats/file_io.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <png.h>
#include <stb_image.h>

#include <cstring>
#include <memory>

namespace updraft {
namespace {

// A file's bytes, with its header checked.
struct Encoded {
    std::filesystem::path file;
    std::string bytes;
    int width = 0;
    int height = 0;
    int channels = 0;

    explicit Encoded(const std::filesystem::path& path)
        : file(path), bytes(read_bytes(path, 512 * mebibyte)) {
        const bool known = stbi_info_from_memory(data(), size(), &width, &height, &channels) != 0;
        const bool is_png = bytes.starts_with("\x89PNG") && bytes.size() >= 24;
        // The decoder will not even describe a huge PNG, so its header is read here.
        if (is_png) {
            width = static_cast<int>(png_get_uint_32(data() + 16) & PNG_UINT_31_MAX);
            height = static_cast<int>(png_get_uint_32(data() + 20) & PNG_UINT_31_MAX);
        }
        height = std::abs(height); // Negative in a BMP that starts at the top.
        if (width > max_image_side || height > max_image_side)
            throw file_error(file, fmt::format("is {} x {} pixels; the limit is {} a side", width, height,
                                               max_image_side));
        if (!known)
            throw is_png ? damaged()
                         : file_error(file, "is not a PNG, BMP, JPEG or TGA picture, or is cut off");
        if (is_cut_off_bmp()) throw damaged();
    }

    const stbi_uc* data() const { return reinterpret_cast<const stbi_uc*>(bytes.data()); }
    int size() const { return static_cast<int>(bytes.size()); }
    InputError damaged() const { return file_error(file, "the picture is cut off or damaged"); }

    // The decoder would fill the missing rows with black.
    bool is_cut_off_bmp() const {
        if (!bytes.starts_with("BM")) return false;
        std::size_t stated_size = 0;
        for (int i = 5; i >= 2; --i) stated_size = stated_size * 256 + data()[i];
        return bytes.size() < stated_size;
    }

    template <class Pixel, class Load>
    Raster<Pixel> decode(Load load, int wanted_channels) {
        const std::unique_ptr<void, void (*)(void*)> pixels(
            load(data(), size(), &width, &height, &channels, wanted_channels), stbi_image_free);
        if (!pixels) throw damaged();
        Raster<Pixel> raster(width, height);
        std::memcpy(static_cast<void*>(raster.pixels.data()), pixels.get(),
                    raster.pixels.size() * sizeof(Pixel));
        return raster;
    }
};

template <class Pixel>
void encode_png(const std::filesystem::path& file, const Raster<Pixel>& raster, png_uint_32 format) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = raster.width;
    png.height = raster.height;
    png.format = format;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, raster.pixels.data(), 0, nullptr) == 0)
        throw std::runtime_error(
            fmt::format("{}: cannot be encoded: {}", file.string(), static_cast<const char*>(png.message)));
    bytes.resize(size);
    write_bytes(file, bytes);
}

} // namespace

glm::u8vec4 to_pixel(const glm::vec4& colour) { return glm::clamp(colour, 0.0F, 1.0F) * 255.0F + 0.5F; }

bool is_picture(const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    return extension == ".png" || extension == ".bmp" || extension == ".jpg" || extension == ".jpeg" ||
           extension == ".tga";
}

ImageInfo read_image_info(const std::filesystem::path& file) {
    const Encoded encoded(file);
    return {encoded.channels, stbi_is_16_bit_from_memory(encoded.data(), encoded.size()) != 0};
}

Image read_image(const std::filesystem::path& file) {
    return Encoded(file).decode<glm::u8vec4>(stbi_load_from_memory, 4);
}

GreyImage read_grey_image(const std::filesystem::path& file) {
    return Encoded(file).decode<std::uint16_t>(stbi_load_16_from_memory, 1);
}

void write_png(const std::filesystem::path& file, const Image& image) {
    encode_png(file, image, PNG_FORMAT_RGBA);
}

void write_png(const std::filesystem::path& file, const GreyImage& image) {
    encode_png(file, image, PNG_FORMAT_LINEAR_Y);
}

} // namespace updraft
