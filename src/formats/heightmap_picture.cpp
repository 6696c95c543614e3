// Heightmaps that are pictures: grey ones, and the two encodings of map tiles.
#include "formats/file_io.hpp"
#include "formats/heightmap_readers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <utility>
#include <vector>

namespace updraft {
namespace {

// Tools fill what has no data with transparency, with black, or with the greatest red.
bool is_blank(const glm::u8vec4& pixel) {
    return pixel.a == 0 || pixel.r == 255 || (pixel.r == 0 && pixel.g == 0 && pixel.b == 0);
}

constexpr double deepest_sea_m = -11100;
constexpr double highest_peak_m = 9000;

double tile_height_m(const glm::u8vec4& pixel, HeightEncoding encoding) {
    const double number = pixel.r * 65536.0 + pixel.g * 256.0 + pixel.b;
    return encoding == HeightEncoding::TerrainRgb ? number / 10 - 10000 : number / 256 - 32768;
}

// The encodings use different reds for every height on Earth, so at most one of them can fit.
HeightEncoding recognise(const std::filesystem::path& file, const Image& image) {
    if (std::ranges::all_of(image.pixels, [](const glm::u8vec4& pixel) {
            return pixel.a == 0 || (pixel.r == pixel.g && pixel.g == pixel.b);
        }))
        return HeightEncoding::Grey;
    const auto filled = std::ssize(image.pixels) - std::ranges::count_if(image.pixels, is_blank);
    for (const HeightEncoding encoding : {HeightEncoding::TerrainRgb, HeightEncoding::Terrarium}) {
        const auto is_earthly = [&](const glm::u8vec4& pixel) {
            const double height_m = tile_height_m(pixel, encoding);
            return !is_blank(pixel) && height_m >= deepest_sea_m && height_m <= highest_peak_m;
        };
        if (10 * std::ranges::count_if(image.pixels, is_earthly) > 9 * filled) return encoding;
    }
    throw FieldError({file_error(file, "is in colour, but is not a Terrain-RGB or Terrarium tile").what(),
                      "; set ", field("encoding"),
                      " to grey to use its brightness, or to terrain-rgb or terrarium"});
}

// Published tiles have stray pixels and rows that are kilometres off. Real ground passes through every height
// on its way, so a few points beyond a wide gap in the heights are voids.
void void_stray_heights(Raster<float>& heights_m) {
    constexpr double band_m = 100;
    constexpr int gap_bands = 20;
    constexpr int band_count = 1000;
    const auto band_of = [&](float height_m) {
        return static_cast<int>(std::clamp(height_m / band_m + band_count / 2.0, 0.0, band_count - 1.0));
    };
    std::array<std::size_t, band_count> counts{};
    for (const float height_m : heights_m.pixels)
        if (!std::isnan(height_m)) ++counts.at(band_of(height_m));

    std::array<int, band_count> group_of{};
    std::vector<std::size_t> group_sizes;
    for (int band = 0, last = -band_count; band < band_count; ++band) {
        if (counts.at(band) == 0) continue;
        if (band - std::exchange(last, band) > gap_bands) group_sizes.push_back(0);
        group_of.at(band) = static_cast<int>(group_sizes.size()) - 1;
        group_sizes.back() += counts.at(band);
    }
    const std::size_t largest = group_sizes.empty() ? 0 : std::ranges::max(group_sizes);
    for (float& height_m : heights_m.pixels)
        if (!std::isnan(height_m) && 3 * group_sizes[group_of.at(band_of(height_m))] <= largest)
            height_m = void_height;
}

HeightRaster tile_heights(const Image& image, HeightEncoding encoding) {
    HeightRaster raster{.heights = {image.width, image.height}, .states_unit = true};
    std::ranges::transform(image.pixels, raster.heights.pixels.begin(), [&](const glm::u8vec4& pixel) {
        return is_blank(pixel) ? void_height : static_cast<float>(tile_height_m(pixel, encoding));
    });
    void_stray_heights(raster.heights);
    return raster;
}

HeightRaster grey_heights(const PictureFile& picture) {
    const Raster<glm::u16vec2> grey = picture.greys_with_alpha();
    // Some programs leave the whole of an unused alpha channel at zero.
    const bool uses_alpha =
        std::ranges::any_of(grey.pixels, [](const glm::u16vec2& pixel) { return pixel.y > 0; });
    HeightRaster raster{
        .heights = {grey.width, grey.height}, .in_metres = false, .is_terraced = !picture.is_16_bit()};
    std::ranges::transform(grey.pixels, raster.heights.pixels.begin(), [&](const glm::u16vec2& pixel) {
        return uses_alpha && pixel.y == 0 ? void_height : static_cast<float>(pixel.x) / 65535;
    });
    return raster;
}

} // namespace

HeightRaster read_picture_heights(const std::filesystem::path& file, const HeightmapOptions& options) {
    const PictureFile picture(file);
    const bool may_be_tile = picture.channels() >= 3 && !picture.is_16_bit();
    if (options.encoding ? options.encoding != HeightEncoding::Grey : may_be_tile) {
        const Image image = picture.colours();
        const HeightEncoding encoding = options.encoding ? *options.encoding : recognise(file, image);
        if (encoding != HeightEncoding::Grey) return tile_heights(image, encoding);
    }
    return grey_heights(picture);
}

} // namespace updraft
