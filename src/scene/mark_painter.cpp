#include "scene/mark_painter.hpp"

#include "core/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace updraft::scene {
namespace {

// `within` runs from -1 to 1 across the spot.
glm::vec2 spot_uv(Spot spot, const glm::dvec2& within) {
    return (glm::dvec2(static_cast<int>(spot), 3) + 0.5 + within * 0.49) / 4.0;
}

} // namespace

MarkVertex MarkPainter::vertex(const glm::dvec3& position_m, const glm::vec2& uv,
                               const glm::vec4& colour) const {
    return {camera_.relative_m(position_m), uv, to_pixel(colour)};
}

void MarkPainter::quad(const std::array<MarkVertex, 4>& corners) {
    for (const int corner : {0, 1, 2, 0, 2, 3}) scene_.marks.push_back(corners.at(corner));
}

void MarkPainter::strip(Stroke stroke, std::span<const Rung> rungs) {
    const auto edge = [&](const Rung& rung, double side) {
        return vertex(rung.centre_m + rung.half_width_m * side,
                      {rung.along, (static_cast<int>(stroke) + 0.5 + 0.47 * side) / 4}, rung.colour);
    };
    for (std::size_t i = 1; i < rungs.size(); ++i)
        if (rungs[i - 1].colour.a > 0 || rungs[i].colour.a > 0)
            quad({edge(rungs[i - 1], -1), edge(rungs[i - 1], 1), edge(rungs[i], 1), edge(rungs[i], -1)});
}

void MarkPainter::line(Stroke stroke, std::span<Rung> rungs, double width_m, double least_px) {
    for (std::size_t i = 0; i < rungs.size(); ++i) {
        Rung& rung = rungs[i];
        const glm::dvec3 heading =
            rungs[std::min(i + 1, rungs.size() - 1)].centre_m - rungs[i == 0 ? 0 : i - 1].centre_m;
        const glm::dvec3 side =
            unit_or(glm::cross(heading, rung.centre_m - camera_.eye_m()), camera_.right());
        rung.half_width_m = side * (std::max(width_m, least_px * pixel_m(rung.centre_m)) / 2);
    }
    strip(stroke, rungs);
}

void MarkPainter::arc(const glm::dvec2& centre_m, double radius_m, const glm::vec4& colour, double width_m,
                      double from_deg, double to_deg) {
    constexpr int pieces = 72;
    std::array<Rung, pieces + 1> rungs{};
    for (int point = 0; point <= pieces; ++point) {
        const glm::dvec2 way = direction_of(std::lerp(from_deg, to_deg, 1.0 * point / pieces));
        const glm::dvec3 point_m = on_ground_m(centre_m + way * radius_m);
        rungs.at(point) = {point_m + up * (0.03 + pixel_m(point_m)), colour};
    }
    line(Stroke::Line, rungs, width_m, 3);
}

void MarkPainter::sprite(Spot spot, const glm::dvec3& centre_m, double radius_m, const glm::vec4& colour) {
    const auto corner = [&](const glm::dvec2& within) {
        return vertex(centre_m + (camera_.right() * within.x + camera_.top() * within.y) * radius_m,
                      spot_uv(spot, within), colour);
    };
    quad({corner({-1, -1}), corner({1, -1}), corner({1, 1}), corner({-1, 1})});
}

void MarkPainter::decal(Spot spot, const glm::dvec2& centre_m, const glm::dvec2& along_m,
                        const glm::dvec2& across_m, const glm::vec4& colour) {
    // The decal is cut into pieces, so that it drapes over a bump.
    constexpr int pieces = 3;
    const auto corner = [&](int column, int row) {
        const glm::dvec2 within = 2.0 * glm::dvec2(column, row) / static_cast<double>(pieces) - 1.0;
        return vertex(on_ground_m(centre_m + along_m * within.x + across_m * within.y), spot_uv(spot, within),
                      colour);
    };
    for (int y = 0; y < pieces; ++y)
        for (int x = 0; x < pieces; ++x)
            quad({corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)});
}

void MarkPainter::fill(const std::array<glm::dvec3, 4>& corners_m, const glm::vec4& colour) {
    const auto corner = [&](int i) { return vertex(corners_m.at(i), spot_uv(Spot::Dot, {0, 0}), colour); };
    quad({corner(0), corner(1), corner(2), corner(3)});
}

void MarkPainter::label(const glm::dvec3& position_m, std::string text, float opacity,
                        std::optional<glm::vec3> colour) {
    if (const auto screen = camera_.to_screen(position_m))
        scene_.labels.push_back({*screen, std::move(text), opacity, colour});
}

glm::dvec3 MarkPainter::on_ground_m(const glm::dvec2& place_m) const {
    const glm::dvec3 ground_m(place_m, scene_.landscape->world().height_m(place_m));
    return ground_m + up * (0.002 + 0.6 * pixel_m(ground_m));
}

} // namespace updraft::scene
