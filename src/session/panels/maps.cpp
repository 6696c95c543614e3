#include "session/panels/maps.hpp"

#include "game/putt.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace updraft::session {

using screens::player_ink;
using screens::rgb;

namespace {

void add_guide(MapPainter& painter, const std::vector<glm::dvec3>& path_m) {
    constexpr std::size_t stride = 8;
    for (std::size_t point = 0; point + 1 < path_m.size(); point += stride)
        painter.line(path_m[point], path_m[std::min(point + stride, path_m.size() - 1)], text_colour, 1.5F);
    painter.dot(path_m.back(), text_colour, 2);
}

} // namespace

void MapPainter::line(const glm::dvec2& from_m, const glm::dvec2& to_m, screens::Ink ink, float width) {
    map.drawing.lines.push_back({point_of(from_m), point_of(to_m), ink, width});
}

screens::Drawing::Mark& MapPainter::dot(const glm::dvec2& place_m, screens::Ink ink, float radius) {
    return map.drawing.marks.emplace_back(screens::Drawing::Mark{point_of(place_m), ink, radius});
}

screens::Map hole_map(const match::TurnController& turns, const game::Preview* guide, const glm::vec2& size) {
    const match::Match& match = turns.match();
    const int stage = turns.turn().stage;
    const Hole& hole = *turns.hole();
    scene::MapView view = scene::view_of(hole, size.x / size.y);
    const double near_side_m = std::max(2 * glm::distance(turns.turn().from_m, hole.basket_m()) + 8, 26.0);
    const bool is_near = near_side_m < 0.75 * view.size_m.y;
    if (is_near)
        view = {{hole.basket_m(), view.middle.heading_deg}, view.size_m * (near_side_m / view.size_m.y)};

    MapPainter painter{{view, size, &hole}};
    painter
        .dot(hole.basket_m(), rgb(255, 255, 255, 150),
             static_cast<float>(game::putting_circle_m / view.size_m.y) * size.y)
        .shape = screens::Drawing::Mark::Shape::Ring;
    for (std::size_t leg = 1; leg < hole.line_m.size() && !is_near; ++leg)
        painter.line(hole.line_m[leg - 1], hole.line_m[leg], rgb(255, 255, 255, 70), 1);
    for (const Mandatory& mandatory : hole.mandatories) {
        if (mandatory.drop_zone_m && !is_near)
            painter.dot(*mandatory.drop_zone_m, rgb(235, 235, 225), 6).words = "D";
        painter.dot(mandatory.place_m, rgb(255, 170, 90), 7).words = "M";
    }
    painter.flag(hole.basket_m());

    glm::dvec2 ghost_m = hole.tee_m();
    for (const match::Ruling& ruling : turns.ghost_marks()) {
        painter.line(std::exchange(ghost_m, ruling.place_m), ruling.place_m, player_ink(ruling.player), 1.5F);
        painter.dot(ghost_m, player_ink(ruling.player), 2);
    }
    for (int player = 0; player < match.def().throwers(); ++player)
        if (const match::Ruling* last = match.last_ruling(player, stage); last && !last->ends_stage())
            painter.dot(last->place_m, player_ink(player), 3);

    const game::Stance& stance = turns.stance();
    if (turns.played()) {
        painter.dot(stance.sandbox().throws().back().samples.back().state.position_m, text_colour, 2.5F);
    } else {
        if (guide != nullptr && guide->is_usual) add_guide(painter, guide->path_m);
        painter.dot(stance.player().place_m, text_colour, 3);
    }
    return std::move(painter.map);
}

screens::Card CloudCard::describe(Form& form, const lab::LandingCloud& cloud) {
    const ThrowingLine aim{form.game().player().place_m, form.game().player().heading_deg};
    const Box extent = lab::extent_of(cloud.outlines.back(), aim);
    const glm::vec2 size(screens::card_width - 2 * screens::window_padding, 130);
    const glm::dvec2 aspect(size.x / size.y, 1);
    const glm::dvec2 span_m = extent.size_m();
    const double height_m = std::max({1.5 * span_m.x, 1.5 * span_m.y / aspect.x, 8.0});
    const glm::dvec2 middle_m = extent.middle_m();
    const scene::MapView wanted{{aim.at_m(middle_m.x, middle_m.y), aim.heading_deg}, aspect * height_m};
    if (glm::distance(wanted.middle.place_m, view_.middle.place_m) > 0.14 * height_m ||
        std::abs(height_m / view_.size_m.y - 1) > 0.2 ||
        std::abs(std::remainder(aim.heading_deg - view_.middle.heading_deg, 360.0)) > 10)
        view_ = wanted;

    constexpr std::size_t most_dots = 300;
    const auto ink_of = [](const lab::Outline& outline) {
        return screens::to_ink(scene::outline_colour(outline.share));
    };
    MapPainter painter{{view_, size}};
    for (std::size_t i = 0; i < std::min(cloud.places_m.size(), most_dots); ++i)
        if (painter.point_of(cloud.places_m[i]) == glm::vec2(view_.share_of(cloud.places_m[i])))
            painter.dot(cloud.places_m[i], rgb(255, 255, 255, 170), 0.8F).shape =
                screens::Drawing::Mark::Shape::Speck;
    for (const lab::Outline& outline : cloud.outlines)
        for (const auto& piece_m : outline.pieces_m) painter.line(piece_m[0], piece_m[1], ink_of(outline), 2);
    return {"cloud", form.collect([&] {
                form.title("Landings, from above");
                form.add(std::move(painter.map));
                for (const lab::Outline& outline : cloud.outlines) {
                    const Box own = lab::extent_of(outline, aim);
                    form.readout(outline.share < 0.7 ? "Half" : "9 in 10",
                                 form.length(own.low_m.x, 0) + " to " + form.length(own.high_m.x, 0),
                                 ink_of(outline));
                }
                form.readout("Side to side", form.length(span_m.y, 0));
            })};
}

} // namespace updraft::session
