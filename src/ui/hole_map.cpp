#include "ui/hole_map.hpp"

#include "core/geometry.hpp"
#include "formats/chart.hpp"
#include "scene/palette.hpp"
#include "world/prop_shape.hpp"

#include <array>

namespace updraft::ui {
namespace {

ImU32 map_colour(const World& world, const Hole& hole, const glm::dvec2& place_m) {
    constexpr std::array<glm::vec3, 5> colours{{{0.45F, 0.65F, 0.28F},
                                                {0.33F, 0.5F, 0.22F},
                                                {0.85F, 0.77F, 0.56F},
                                                {0.55F, 0.53F, 0.5F},
                                                {0.2F, 0.5F, 0.8F}}};
    return to_ink(colours.at(static_cast<std::size_t>(world.surface(place_m))) *
                  (hole.distance_from_line_m(place_m) > hole.bounds_m ? 0.5F : 1));
}

} // namespace

glm::vec2 HoleMap::share_of(const glm::dvec2& place_m) const {
    const glm::dvec2 offset_m = middle_.ahead_and_right_m(place_m);
    return 0.5 + glm::dvec2(offset_m.y, -offset_m.x) / size_m_;
}

void HoleMap::survey(const World& world, const Hole& hole, float aspect) {
    middle_ = {(hole.tee_m() + hole.basket_m()) / 2.0, heading_deg_of(hole.basket_m() - hole.tee_m())};
    size_m_ = glm::dvec2(aspect, 1) * (hole.length_m() + 30);
    constexpr int cells = 60;
    stripes_.clear();
    for (int row = 0; row < cells; ++row)
        for (int column = 0; column < cells; ++column) {
            const glm::dvec2 offset_m = ((glm::dvec2(column, row) + 0.5) / double{cells} - 0.5) * size_m_;
            const ImU32 colour = map_colour(world, hole, middle_.at_m(-offset_m.y, offset_m.x));
            if (column == 0 || stripes_.back().colour != colour)
                stripes_.push_back({glm::vec2(column, row) / float{cells}, {}, colour});
            stripes_.back().high = glm::vec2(column + 1, row + 1) / float{cells};
        }
    trees_.clear();
    for (const Prop& prop : world.def().props)
        if (is_tree(prop.kind) && glm::clamp(share_of(prop.place_m), 0.0F, 1.0F) == share_of(prop.place_m))
            trees_.push_back(prop);
}

void HoleMap::draw(const Context& context, const match::TurnController& turns) {
    const match::Match& match = turns.match();
    const int stage = turns.turn().stage;
    const Hole& hole = *turns.hole();
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 size(ImGui::GetContentRegionAvail().x, scaled(170));
    if (world_.lock() != match.world() || stage_ != stage) survey(*match.world(), hole, size.x / size.y);
    world_ = match.world();
    stage_ = stage;
    ImGui::Dummy(to_imgui(size));

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const auto point = [&](const glm::dvec2& place_m) {
        return to_imgui(corner + glm::clamp(share_of(place_m), 0.02F, 0.98F) * size);
    };
    canvas.PushClipRect(to_imgui(corner), to_imgui(corner + size), true);
    for (const Stripe& stripe : stripes_)
        canvas.AddRectFilled(to_imgui(corner + stripe.low * size), to_imgui(corner + stripe.high * size),
                             stripe.colour);
    for (const Prop& tree : trees_)
        canvas.AddCircleFilled(
            point(tree.place_m),
            static_cast<float>(shape_of(tree.kind).crown_radius * tree.size_m / size_m_.y) * size.y,
            IM_COL32(24, 66, 36, 255), 7);
    for (std::size_t leg = 1; leg < hole.line_m.size(); ++leg)
        canvas.AddLine(point(hole.line_m[leg - 1]), point(hole.line_m[leg]), IM_COL32(255, 255, 255, 70));

    const auto marker = [&](const glm::dvec2& place_m, ImU32 colour, float radius) {
        canvas.AddCircleFilled(point(place_m), scaled(radius + 1.2F), ink_colour, 10);
        canvas.AddCircleFilled(point(place_m), scaled(radius), colour, 10);
    };
    const glm::vec2 pin = to_glm(point(hole.basket_m()));
    canvas.AddLine(to_imgui(pin), to_imgui(pin - glm::vec2(0, scaled(13))), text_colour, scaled(1.5F));
    canvas.AddTriangleFilled(to_imgui(pin - glm::vec2(0, scaled(13))),
                             to_imgui(pin + glm::vec2(scaled(9), -scaled(10))),
                             to_imgui(pin - glm::vec2(0, scaled(6))), accent_colour);
    for (int player = 0; player < match.def().players(); ++player)
        if (const match::Ruling* last = match.last_ruling(player, stage); last && !last->ends_stage())
            marker(last->place_m, to_ink(scene::to_colour(series_colour(player))), 3);

    const game::Game& game = context.game;
    if (game.phase() == game::Phase::Flight) {
        marker(game.sandbox().throws().back().samples.back().state.position_m, text_colour, 2.5F);
    } else {
        const ThrowingLine aim{game.player().place_m, game.player().heading_deg};
        canvas.AddLine(point(aim.place_m), point(aim.at_m(size_m_.y / 4)), text_colour, scaled(1.5F));
        marker(aim.place_m, text_colour, 3);
    }
    canvas.PopClipRect();
}

} // namespace updraft::ui
