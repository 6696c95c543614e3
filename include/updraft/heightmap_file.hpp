#pragma once

#include <updraft/export.hpp>
#include <updraft/terrain.hpp>

#include <filesystem>
#include <optional>
#include <string>

namespace updraft {

/// How a heightmap's numbers stand for heights.
enum class HeightEncoding {
    Grey,       ///< Black is lowest and white highest.
    TerrainRgb, ///< (65536 R + 256 G + B) / 10 - 10000 metres.
    Terrarium,  ///< 256 R + G + B / 256 - 32768 metres.
};

enum class HeightUnit { Metres, Feet };
/// The numbers of a raw file. Whole ones run from lowest to highest, as do floats that are all from 0 to 1.
enum class RawFormat { U16LittleEndian, U16BigEndian, F32LittleEndian, F32BigEndian, U8, F64LittleEndian };
enum class FirstRow { North, South };

/// What a heightmap's file may not say. Whatever is set here wins over the file.
struct HeightmapOptions {
    std::optional<double> cell_m;         ///< Between neighbouring points.
    std::optional<double> height_range_m; ///< From black to white, in a grey picture or a raw file.
    std::optional<HeightEncoding> encoding;
    std::optional<int> columns; ///< Of a raw file that is not square.
    std::optional<double> water_level_m;
    std::string course; ///< A course's name or file, in place of the world's own.

    std::optional<HeightUnit> height_unit; ///< Of a grid that does not say. Metres if empty.
    std::optional<RawFormat> raw_format;   ///< If empty, the one that gives the smoothest ground.
    std::optional<FirstRow> first_row;     ///< North if empty. Unity writes the south row first.

    bool operator==(const HeightmapOptions&) const = default;
};

/// Reads PNG, BMP, .raw, .hgt or .asc, or GeoTIFF and the like where GDAL is installed, and fills voids.
/// Throws InputError with the file and the cause.
UPDRAFT_API Heightmap read_heightmap(const std::filesystem::path& file, const HeightmapOptions& options = {});

} // namespace updraft
