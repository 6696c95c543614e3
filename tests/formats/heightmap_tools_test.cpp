// Heightmaps and pictures as other programs really write them.
#include "formats/image.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <updraft/heightmap_file.hpp>

#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace updraft::test {
namespace {

// A round hill, off centre, whose levels run from 0.2 to 0.8.
std::string raw_hill(int side, RawFormat format) {
    std::string bytes;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const float level =
                0.2F + 0.6F * std::exp(-static_cast<float>((x - 20) * (x - 20) + (y - 9) * (y - 9)) / 300);
            const bool is_float = format == RawFormat::F32LittleEndian || format == RawFormat::F32BigEndian;
            const std::uint32_t bits = is_float
                                           ? std::bit_cast<std::uint32_t>(level)
                                           : std::lround(level * (format == RawFormat::U8 ? 255 : 65535));
            std::string number{static_cast<char>(bits)};
            if (format != RawFormat::U8) number += static_cast<char>(bits >> 8U);
            if (is_float) number += {static_cast<char>(bits >> 16U), static_cast<char>(bits >> 24U)};
            if (format == RawFormat::U16BigEndian || format == RawFormat::F32BigEndian)
                std::ranges::reverse(number);
            if (format == RawFormat::F64LittleEndian)
                number.assign(std::bit_cast<std::array<char, 8>>(double{level}).data(), 8);
            bytes += number;
        }
    return bytes;
}

TEST_CASE("A raw file gives the same hill in any format") {
    const Scratch scratch;
    const int side = GENERATE(64, 65);
    const auto format = static_cast<RawFormat>(GENERATE(1, 2, 3, 4, 5));
    const HeightmapOptions options{.height_range_m = 100,
                                   .columns = GENERATE(false, true) ? std::optional(side) : std::nullopt};
    const Heightmap usual =
        read_heightmap(scratch.write("a.raw", raw_hill(side, RawFormat::U16LittleEndian)), options);
    const Heightmap other = read_heightmap(scratch.write("b.raw", raw_hill(side, format)), options);
    REQUIRE(other.heights_m.size() == usual.heights_m.size());
    CHECK(std::ranges::equal(other.heights_m, usual.heights_m,
                             [](float a, float b) { return std::abs(a - b) < 0.4F; }));
}

TEST_CASE("A heightmap may start in the south and a grid may be in feet") {
    const Scratch scratch;
    const std::string grid = scratch.write("a.txt", "ncols 2 nrows 2 cellsize 3 900 900 1000 1000");
    CHECK(read_heightmap(grid).heights_m.front() == 1000);
    CHECK(read_heightmap(grid, {.first_row = FirstRow::South}).heights_m.front() == 900);
    CHECK(read_heightmap(grid, {.height_unit = HeightUnit::Feet}).heights_m.front() == Approx(304.8));
}

TEST_CASE("Transparent and stray pixels are voids") {
    const auto [ground, stray] =
        GENERATE(table<glm::u8vec4, glm::u8vec4>({{{150, 150, 150, 255}, {0, 0, 0, 0}},
                                                  {{150, 150, 150, 255}, {255, 0, 0, 0}},
                                                  {{129, 44, 0, 255}, {255, 255, 0, 255}},
                                                  {{129, 44, 0, 255}, {0, 0, 0, 255}},
                                                  {{129, 44, 0, 255}, {94, 138, 0, 255}},
                                                  {{1, 146, 88, 255}, {0, 0, 0, 255}}}));
    const Scratch scratch;
    Image image(8, 8, ground);
    write_png(scratch.path("clean.png"), image);
    for (int x = 0; x < 8; ++x) image.at(x, 3) = stray;
    write_png(scratch.path("stray.png"), image);
    const auto [lowest_m, highest_m] =
        std::ranges::minmax(read_heightmap(scratch.path("stray.png")).heights_m);
    CHECK(lowest_m == Approx(read_heightmap(scratch.path("clean.png")).heights_m[0]));
    CHECK(highest_m == Approx(lowest_m));
}

TEST_CASE("A photograph is turned as its EXIF says") {
    const Scratch scratch;
    Image stored(32, 16, {0, 0, 0, 255});
    for (int y = 0; y < 8; ++y)
        for (int x = 0; x < 8; ++x) stored.at(x, y) = glm::u8vec4(255);
    REQUIRE(stbi_write_jpg(scratch.path("a.jpg").c_str(), 32, 16, 4, stored.pixels.data(), 95) != 0);
    // Where the white corner that is stored first should be shown.
    const auto [orientation, corner] = GENERATE(table<char, glm::ivec2>({{1, {0, 0}},
                                                                         {2, {31, 0}},
                                                                         {3, {31, 15}},
                                                                         {4, {0, 15}},
                                                                         {5, {0, 0}},
                                                                         {6, {15, 0}},
                                                                         {7, {15, 31}},
                                                                         {8, {0, 31}}}));
    std::string exif("\xFF\xE1\0\x22"
                     "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0",
                     36);
    exif[exif.find('?')] = orientation;
    const Image shown = read_image(scratch.write("b.jpg", contents(scratch.path("a.jpg")).insert(2, exif)));
    REQUIRE(shown.width == (orientation < 5 ? 32 : 16));
    CHECK(shown.at(corner.x, corner.y).r > 200);
}

} // namespace
} // namespace updraft::test
