// Heightmaps that are pictures: grey ones, and the two encodings of map tiles.
#include "formats/file_io.hpp"
#include "formats/heightmap_readers.hpp"

#include <algorithm>
#include <filesystem>

namespace updraft {
namespace {

float decode(const glm::u8vec4& pixel, HeightEncoding encoding) {
    if (pixel.a == 0) return void_height;
    const double number = pixel.r * 65536.0 + pixel.g * 256.0 + pixel.b;
    return static_cast<float>(encoding == HeightEncoding::TerrainRgb ? number / 10 - 10000
                                                                     : number / 256 - 32768);
}

// The encodings use different reds for every height on Earth, so at most one of them can fit.
HeightEncoding recognise(const std::filesystem::path& file, const Image& image) {
    if (std::ranges::all_of(
            image.pixels, [](const glm::u8vec4& pixel) { return pixel.r == pixel.g && pixel.g == pixel.b; }))
        return HeightEncoding::Grey;
    for (const HeightEncoding encoding : {HeightEncoding::TerrainRgb, HeightEncoding::Terrarium}) {
        const auto is_unearthly = [&](const glm::u8vec4& pixel) {
            return decode(pixel, encoding) < -11100 || decode(pixel, encoding) > 9000;
        };
        if (std::ranges::none_of(image.pixels, is_unearthly)) return encoding;
    }
    throw file_error(
        file,
        "is in colour, but is not a Terrain-RGB or Terrarium tile; add --encoding grey to use its brightness "
        "(or terrain-rgb, or terrarium; in a world file, the key is encoding)");
}

} // namespace

HeightRaster read_picture_heights(const std::filesystem::path& file, const HeightmapOptions& options) {
    const PictureFile picture(file);
    HeightRaster raster;
    const bool may_be_tile = picture.channels() >= 3 && !picture.is_16_bit();
    if (options.encoding ? options.encoding != HeightEncoding::Grey : may_be_tile) {
        const Image image = picture.colours();
        if (const HeightEncoding encoding = options.encoding ? *options.encoding : recognise(file, image);
            encoding != HeightEncoding::Grey) {
            raster.heights = {image.width, image.height};
            std::ranges::transform(image.pixels, raster.heights.pixels.begin(),
                                   [&](const glm::u8vec4& pixel) { return decode(pixel, encoding); });
            return raster;
        }
    }
    const GreyImage grey = picture.greys();
    raster.heights = {grey.width, grey.height};
    std::ranges::transform(grey.pixels, raster.heights.pixels.begin(),
                           [](std::uint16_t level) { return static_cast<float>(level) / 65535; });
    raster.in_metres = false;
    raster.is_terraced = !picture.is_16_bit();
    return raster;
}

} // namespace updraft
