#include "ui/world_map.hpp"

#include "scene/course_plan.hpp"
#include "ui/widget_names.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace updraft::ui {

void WorldMap::survey(const World& world) {
    const WorldDef& def = world.def();
    chosen_.reset();
    sites_ = {{"The start", "S", {def.start_m, def.start_heading_deg}}};
    if (const auto& line = def.course.javelin)
        sites_.push_back({"Javelin", "J", {line->at_m(-3), line->heading_deg}});
    if (const auto& line = def.course.range) sites_.push_back({"Spear targets", "T", *line});
    glm::dvec2 low_m = def.start_m;
    glm::dvec2 high_m = def.start_m;
    const auto take_in = [&](const glm::dvec2& place_m) {
        low_m = glm::min(low_m, place_m);
        high_m = glm::max(high_m, place_m);
    };
    for (const Hole& hole : def.course.holes) {
        const std::string number = fmt::to_string(&hole - def.course.holes.data() + 1);
        sites_.push_back({fmt::format("Hole {}{}{}", number, hole.name.empty() ? "" : ", ", hole.name),
                          number, scene::tee_line(hole)});
        std::ranges::for_each(hole.line_m, take_in);
    }
    for (const Site& site : sites_) take_in(site.stand.place_m);
    const double side_m = sites_.size() == 1 ? std::clamp(world.terrain().size_m().x, 300.0, 3000.0)
                                             : std::max(high_m.x - low_m.x, high_m.y - low_m.y) + 90;
    view_ = {{(low_m + high_m) / 2.0, 0}, glm::dvec2(side_m)};
}

void WorldMap::draw_sites(const Context& context) const {
    for (const Hole& hole : context.game.world().def().course.holes) {
        for (std::size_t leg = 1; leg < hole.line_m.size(); ++leg)
            ground_.line(hole.line_m[leg - 1], hole.line_m[leg], IM_COL32(255, 255, 255, 170), 2);
        ground_.flag(hole.basket_m());
    }
    if (chosen_) ground_.dot(chosen_->stand.place_m, accent_colour, chosen_->mark.empty() ? 5 : 11);
    for (const Site& site : sites_) {
        ground_.dot(site.stand.place_m, text_colour, 7.5F);
        small_text(ground_.point_of(site.stand.place_m), {0.5F, 0.5F}, site.mark, ink_colour);
        name_place(site.name, ground_.point_of(site.stand.place_m));
    }
    const ThrowingLine here{context.game.player().place_m, context.game.player().heading_deg};
    ground_.line(here.place_m, here.at_m(ground_.size_m().y / 22), error_colour, 3);
    ground_.dot(here.place_m, IM_COL32(255, 80, 60, 255), 4);
}

// The nearest site, if one is near, or else the bare place.
WorldMap::Site WorldMap::site_at(const Context& context, const glm::vec2& point) const {
    const auto gap = [&](const Site& site) {
        return glm::distance(ground_.point_of(site.stand.place_m), point);
    };
    const Site& nearest = *std::ranges::min_element(sites_, {}, gap);
    if (gap(nearest) < scaled(is_touched() ? 22 : 13)) return nearest;
    const glm::dvec2 place_m = ground_.place_m(point);
    const game::Player& player = context.game.player();
    return {context.length(glm::distance(place_m, player.place_m), 0) + " away",
            "",
            {place_m, player.heading_deg}};
}

bool WorldMap::draw(const Context& context) {
    const std::shared_ptr<const World>& world = context.game.sandbox().world();
    if (std::exchange(world_, world).lock() != world) survey(*world);
    const std::string& credit = world->def().course.attribution;
    const float credit_height = credit.empty() ? 0 : scaled(38);
    const glm::vec2 room = to_glm(ImGui::GetIO().DisplaySize) -
                           glm::vec2(scaled(40), scaled(is_touched() ? 106 : 94) + credit_height);
    const float side = std::clamp(std::min(room.x, room.y), scaled(60), scaled(560));
    begin_dialog("Map", std::max(side + scaled(24), scaled(300)));
    ImGui::SameLine();
    text(chosen_ ? chosen_->name : "Pick a place. You are the red dot.",
         chosen_ ? text_colour : muted_colour);
    ImGui::SetCursorPosX((ImGui::GetWindowWidth() - side) / 2);
    ground_.draw(context, view_, glm::vec2(side));
    if (ImGui::IsItemClicked()) chosen_ = site_at(context, to_glm(ImGui::GetMousePos()));
    draw_sites(context);
    if (!credit.empty()) paragraph(credit);

    const bool may_go = chosen_ && !context.matches.turns();
    const std::optional<std::size_t> button =
        may_go ? button_row({"Take me there", "Close"}, 0) : button_row({"Close"});
    if (may_go && button == 0U) context.send(game::GoTo{chosen_->stand.place_m, chosen_->stand.heading_deg});
    ImGui::End();
    return !button;
}

} // namespace updraft::ui
