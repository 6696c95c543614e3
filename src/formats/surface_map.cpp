#include "formats/surface_map.hpp"

#include "formats/image.hpp"

#include <algorithm>

namespace updraft {
namespace {

Surface nearest_surface(const glm::u8vec4& pixel) {
    const auto distance = [&](const glm::u8vec4& colour) {
        return glm::distance(glm::vec3(colour), glm::vec3(pixel));
    };
    return static_cast<Surface>(std::ranges::min_element(surface_map_colours, {}, distance) -
                                surface_map_colours.begin());
}

} // namespace

SurfaceMap read_surface_map(const std::filesystem::path& file) {
    const Image image = read_image(file);
    SurfaceMap map{image.width, image.height, std::vector<Surface>(image.pixels.size())};
    std::ranges::transform(image.pixels, map.surfaces.begin(), nearest_surface);
    return map;
}

std::string surface_map_png(const SurfaceMap& map) {
    Image image(map.columns, map.rows);
    std::ranges::transform(map.surfaces, image.pixels.begin(),
                           [](Surface surface) { return surface_map_colours.at(static_cast<int>(surface)); });
    return png_bytes(image);
}

} // namespace updraft
