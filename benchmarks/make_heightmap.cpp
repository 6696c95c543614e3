// Writes the same hills at any resolution, to show what a map's size costs.
#include "core/noise.hpp"
#include "formats/heightmap_readers.hpp"
#include "options/command_line.hpp"

namespace updraft {
namespace {

int run(const Arguments& arguments, JobSystem& /*jobs*/) {
    const auto side = static_cast<int>(arguments.whole("side", side_range).value());
    GreyImage image(side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            image.at(x, y) = static_cast<std::uint16_t>(
                32768 + 27000 * fractal_noise(glm::vec2(x, y) * (4.0F / static_cast<float>(side - 1)), 9, 1));
    write_png(arguments.text("file"), image);
    return 0;
}

} // namespace
} // namespace updraft

int main(int argc, char** argv) {
    return updraft::run_program({"make-heightmap",
                                 "Writes a heightmap of hills.",
                                 {{"side", "N", "In points", true}, {"file", "FILE.png", "", true}},
                                 updraft::run},
                                {}, argc, argv);
}
