// Heightmaps that are bare 16-bit numbers: raw files and SRTM tiles.
#include "formats/file_io.hpp"
#include "formats/heightmap_readers.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace updraft {
namespace {

// Works out the grid from the file's length, and passes each pair of bytes to `to_height`.
template <class ToHeight>
Raster<float> read_pairs(const std::filesystem::path& file, std::optional<int> stated_columns,
                         const ToHeight& to_height) {
    std::error_code unknown;
    if (const auto size = std::filesystem::file_size(file, unknown);
        !unknown && size / 2 > std::uintmax_t{Terrain::max_side} * Terrain::max_side)
        throw file_error(file, fmt::format("has more points than the limit of {0} x {0}", Terrain::max_side));
    const std::string bytes = read_bytes(file, 129 * mebibyte);
    const double points = static_cast<double>(bytes.size()) / 2;
    const double columns = stated_columns ? *stated_columns : std::round(std::sqrt(points));
    if (!stated_columns && columns * columns != points)
        throw file_error(file, fmt::format("has {} bytes, which is no square of 16-bit heights. If it is not "
                                           "cut off, add --columns with its width "
                                           "(in a world file, the key is columns)",
                                           bytes.size()));
    const double rows = columns > 0 ? points / columns : 0;
    if (rows != std::floor(rows))
        throw file_error(
            file, fmt::format(
                      "has {} bytes, which is no whole number of rows of {} 16-bit heights; check --columns",
                      bytes.size(), columns));
    check_sides(file, columns, rows);

    Raster<float> heights(static_cast<int>(columns), static_cast<int>(rows));
    for (std::size_t i = 0; i < heights.pixels.size(); ++i)
        heights.pixels[i] =
            to_height(static_cast<unsigned char>(bytes[2 * i]), static_cast<unsigned char>(bytes[2 * i + 1]));
    return heights;
}

// The middle of the tile whose south-west corner is in the name, as in N57E011.
std::optional<double> latitude_deg_of(const std::filesystem::path& file) {
    const std::string name = lower_case(file.stem().string());
    const auto is_digit = [&](std::size_t at) { return name[at] >= '0' && name[at] <= '9'; };
    for (std::size_t at = 0; at + 6 < name.size(); ++at) {
        const bool fits = (name[at] == 'n' || name[at] == 's') && is_digit(at + 1) && is_digit(at + 2) &&
                          (name[at + 3] == 'e' || name[at + 3] == 'w') && is_digit(at + 4);
        if (fits) return (name[at] == 'n' ? 1 : -1) * std::stoi(name.substr(at + 1, 2)) + 0.5;
    }
    return std::nullopt;
}

} // namespace

HeightRaster read_raw_heights(const std::filesystem::path& file, const HeightmapOptions& options) {
    HeightRaster raster;
    raster.heights = read_pairs(file, options.columns, [](int low, int high) {
        return static_cast<float>(high * 256 + low) / 65535;
    });
    raster.in_metres = false;
    return raster;
}

HeightRaster read_srtm_heights(const std::filesystem::path& file, const HeightmapOptions& options) {
    HeightRaster raster;
    raster.heights = read_pairs(file, options.columns, [](int high, int low) {
        const auto height_m = static_cast<std::int16_t>(high * 256 + low);
        return height_m == -32768 ? void_height : static_cast<float>(height_m);
    });
    if (options.cell_m) return raster;
    const std::optional<double> latitude_deg = latitude_deg_of(file);
    if (!latitude_deg)
        throw file_error(file, "an SRTM tile's name gives its scale; name it like N57E011.hgt, or add "
                               "--cell-size (in a world file, the key is cell_m)");
    raster.cell_m =
        degrees_to_m(1.0 / glm::dvec2(raster.heights.width - 1, raster.heights.height - 1), *latitude_deg);
    return raster;
}

} // namespace updraft
