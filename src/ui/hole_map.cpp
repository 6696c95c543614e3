#include "ui/hole_map.hpp"

#include "core/geometry.hpp"
#include "game/putt.hpp"

#include <utility>

namespace updraft::ui {

void HoleMap::draw(const Context& context, const match::TurnController& turns) {
    const match::Match& match = turns.match();
    const int stage = turns.turn().stage;
    const Hole& hole = *turns.hole();
    const glm::vec2 size(ImGui::GetContentRegionAvail().x, scaled(170));
    scene::MapView view = scene::view_of(hole, size.x / size.y);
    const double near_side_m = std::max(2 * glm::distance(turns.turn().from_m, hole.basket_m()) + 8, 26.0);
    if (near_side_m < 0.75 * view.size_m.y)
        view = {{hole.basket_m(), view.middle.heading_deg}, view.size_m * (near_side_m / view.size_m.y)};
    ground_.draw(context, view, size, &hole);
    ground_.circle(hole.basket_m(), game::putting_circle_m, IM_COL32(255, 255, 255, 150));
    for (std::size_t leg = 1; leg < hole.line_m.size() && view.middle.place_m != hole.basket_m(); ++leg)
        ground_.line(hole.line_m[leg - 1], hole.line_m[leg], IM_COL32(255, 255, 255, 70), 1);
    for (const Mandatory& mandatory : hole.mandatories)
        ground_.dot(mandatory.place_m, IM_COL32(242, 64, 51, 255), 2.5F);
    ground_.flag(hole.basket_m());

    glm::dvec2 ghost_m = hole.tee_m();
    for (const match::Ruling& ruling : match.ghost_rulings()) {
        if (ruling.stage != stage) continue;
        ground_.line(std::exchange(ghost_m, ruling.place_m), ruling.place_m, player_ink(ruling.player), 1.5F);
        ground_.dot(ghost_m, player_ink(ruling.player), 2);
    }
    for (int player = 0; player < match.def().throwers(); ++player)
        if (const match::Ruling* last = match.last_ruling(player, stage); last && !last->ends_stage())
            ground_.dot(last->place_m, player_ink(player), 3);

    const game::Game& game = context.game;
    if (game.phase() == game::Phase::Flight) {
        ground_.dot(game.sandbox().throws().back().samples.back().state.position_m, text_colour, 2.5F);
    } else {
        const ThrowingLine aim{game.player().place_m, game.player().heading_deg};
        ground_.line(aim.place_m, aim.at_m(ground_.size_m().y / 4), text_colour, 1.5F);
        ground_.dot(aim.place_m, text_colour, 3);
    }
}

} // namespace updraft::ui
