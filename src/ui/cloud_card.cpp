#include "ui/cloud_card.hpp"

#include "scene/palette.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::ui {

float CloudCard::draw(const Context& context, const glm::vec2& corner) {
    if (!context.game.is_aiming() || context.lab.replay || !context.lab.advisor.cloud() || is_compact() ||
        context.game.putt_basket_m())
        return corner.y;
    const lab::LandingCloud& cloud = *context.lab.advisor.cloud();
    const ThrowingLine aim{context.game.player().place_m, context.game.player().heading_deg};
    const lab::Extent extent = lab::extent_of(cloud.outlines.back(), aim);

    ImGui::SetNextWindowPos(to_imgui(corner));
    ImGui::SetNextWindowSize({scaled(status_card_width), 0});
    ImGui::Begin("cloud", nullptr, card_flags | ImGuiWindowFlags_NoInputs);
    text("Landings, from above", text_colour, bold_font());
    const glm::vec2 size(ImGui::GetContentRegionAvail().x, scaled(130));
    const glm::dvec2 aspect(size.x / size.y, 1);
    const glm::dvec2 span_m = extent.high_m - extent.low_m;
    const double height_m = std::max({1.5 * span_m.x, 1.5 * span_m.y / aspect.x, 8.0});
    const glm::dvec2 middle_m = (extent.low_m + extent.high_m) / 2.0;
    const scene::MapView wanted{{aim.at_m(middle_m.x, middle_m.y), aim.heading_deg}, aspect * height_m};
    // The map holds still while the gusts move the cloud about on it.
    if (glm::distance(wanted.middle.place_m, view_.middle.place_m) > 0.14 * height_m ||
        std::abs(height_m / view_.size_m.y - 1) > 0.2 ||
        std::abs(std::remainder(aim.heading_deg - view_.middle.heading_deg, 360.0)) > 10)
        view_ = wanted;
    ground_.draw(context, view_, size);

    constexpr std::size_t most_dots = 300;
    for (std::size_t i = 0; i < std::min(cloud.places_m.size(), most_dots); ++i) {
        const glm::vec2 point = ground_.point_of(cloud.places_m[i]);
        if (glm::distance(ground_.place_m(point), cloud.places_m[i]) < 0.01 * height_m)
            ImGui::GetWindowDrawList()->AddRectFilled(
                to_imgui(point - scaled(0.8F)), to_imgui(point + scaled(0.8F)), IM_COL32(255, 255, 255, 170));
    }
    for (const lab::Outline& outline : cloud.outlines) {
        const ImU32 colour = to_ink(scene::outline_colour(outline.share));
        for (const auto& piece_m : outline.pieces_m) ground_.line(piece_m[0], piece_m[1], colour, 2);
        const lab::Extent own = lab::extent_of(outline, aim);
        readout(outline.share < 0.7 ? "Half" : "9 in 10",
                context.length(own.low_m.x, 0) + " to " + context.length(own.high_m.x, 0), colour);
    }
    readout("Side to side", context.length(span_m.y, 0));
    return end_card();
}

} // namespace updraft::ui
