#include "ui/tips.hpp"

#include "ui/theme.hpp"

#include <fmt/format.h>

#include <array>
#include <string>
#include <utility>

namespace updraft::ui {
namespace {

std::string swing_tip(const Context& context) {
    const std::string key = is_touched() ? "the button" : context.keys.of(game::Press::Next);
    const char* drag = is_touched() ? "drag" : "drag the mouse";
    if (context.game.limits()->run_up)
        return fmt::format(
            "Hold {} to run, and let go on the mark. Or {} down to run, and flick it up on the mark.", key,
            drag);
    return fmt::format("Hold {} and let go on the mark. Or {} down to the mark, and flick it straight up.",
                       key, drag);
}

std::string match_tip(const Context& context, const match::TurnController& turns) {
    const match::Match& match = turns.match();
    const match::Turn& turn = turns.turn();
    if (context.game.phase() == game::Phase::Flight) return "";
    if (turns.is_computers_turn())
        return match.player_name(turn.player) + (turns.is_planning() ? " is thinking" : " is aiming");
    if (context.game.swing().is_stroke()) return "Down to the mark, then straight up";
    if (context.game.swing().is_under_way()) return "";
    return context.game.takes_swing() && context.game.phase() == game::Phase::Power
               ? swing_tip(context)
               : match.mode().tip(match, turn);
}

std::string start_tip(const Context& context) {
    const World& world = context.game.world();
    const auto start = match::match_at(world.def().course, context.game.player().place_m);
    if (!start || context.game.phase() != game::Phase::Walk) return "";
    const bool has_holes = start->mode->hole(world.def().course, start->first_stage) != nullptr;
    return fmt::format("{}: {} to play{}", start->mode->traits.title.value,
                       is_touched() ? "tap Play here" : "press " + context.keys.of(session::Shortcut::Play),
                       has_holes ? fmt::format(" from hole {}", start->first_stage + 1) : "");
}

using FirstTips = std::array<std::pair<game::Phase, std::string>, 5>;

FirstTips keyboard_tips(const KeyLabels& keys) {
    using enum game::Phase;
    return {
        {{Walk, fmt::format("Press {} three times to throw. Hold the right mouse button to look around.",
                            keys.of(game::Press::Next))},
         {Aim, "The outlines show where a person's attempts would land. Click the ground to get the throw "
               "that lands there."},
         {Flight,
          fmt::format("{} stops the flight, and shows the forces on it.", keys.of(session::Shortcut::Pause))},
         {Walk, "For a game, walk up to a tee, or open the Play tab. The map takes you anywhere."},
         {Aim, "The right mouse button aims too. The wheel sets the speed, and a press on it throws."}}};
}

FirstTips touch_tips() {
    using enum game::Phase;
    return {{{Walk, "Tap the yellow button three times to throw. Drag to look around."},
             {Aim, "Drag to aim, or tap the ground to get the throw that lands there."},
             {Flight, "Replay stops the flight, and shows the forces on it."},
             {Walk, "For a game, walk up to a tee, or open Play in the menu. Push far to run."},
             {Aim, "The outlines show where a person's attempts would land."}}};
}

} // namespace

std::string Tips::first_run_tip(const Context& context) {
    const FirstTips tips = is_touched() ? touch_tips() : keyboard_tips(context.keys);
    const auto next = static_cast<std::size_t>(context.settings.tips_seen);
    const bool fits = next < tips.size() && tips.at(next).first == context.game.phase();
    if (std::exchange(is_showing_, fits) && !fits)
        context.set(&game::Settings::tips_seen, context.settings.tips_seen + 1);
    return fits ? tips.at(next).second : "";
}

std::string Tips::current(const Context& context) {
    if (context.lab.replay || context.lab.lesson) return "";
    if (context.game.cloth_hold()) return "Walk or look around to pull the cloth.";
    if (context.matches.turns()) return match_tip(context, *context.matches.turns());
    if (context.game.is_aiming() && context.game.putt_basket_m())
        return "The ring shows where the putt will pass.";
    const std::string tip = start_tip(context);
    return tip.empty() ? first_run_tip(context) : tip;
}

} // namespace updraft::ui
