#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace updraft::ui {

float keys_offer(const Context& context, const glm::vec2& corner) {
    const game::Settings& settings = context.settings;
    if (settings.has_chosen_keys || !settings.keys.empty() || is_touched() || context.lab.replay ||
        context.game.phase() != game::Phase::Walk)
        return corner.y;
    ImGui::SetNextWindowPos(to_imgui(corner));
    ImGui::SetNextWindowSize({scaled(status_card_width), 0});
    ImGui::Begin("keys", nullptr, card_flags);
    paragraph(fmt::format("{} and {} float you up and down. Would you rather they stepped sideways?",
                          context.keys.of(game::Control::Rise), context.keys.of(game::Control::Sink)),
              text_colour);
    if (const auto index = button_row({"Step sideways", "Float"})) {
        if (index == 0U) context.set(&game::Settings::keys, context.keys.stepping_preset);
        context.set(&game::Settings::has_chosen_keys, true);
    }
    return end_card();
}

} // namespace updraft::ui
