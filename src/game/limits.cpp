#include "game/limits.hpp"

#include <algorithm>
#include <variant>

namespace updraft::game {

bool Limits::allows(const Command& command) const {
    if (const auto* press = std::get_if<Press>(&command))
        return *press == Press::NextCamera ||
               (may_throw && *press != Press::Again && *press != Press::GoToLanding);
    if (const auto* change = std::get_if<SetParameter>(&command))
        return may_throw && change->parameter->group == Parameter::Group::Hand;
    if (const auto* choice = std::get_if<SelectBody>(&command))
        return may_throw && std::ranges::count(body_ids, choice->id) > 0;
    if (std::holds_alternative<NudgeSpeed>(command) || std::holds_alternative<SetStyle>(command) ||
        std::holds_alternative<UseRelease>(command))
        return may_throw;
    return std::holds_alternative<Hold>(command) || std::holds_alternative<Look>(command) ||
           std::holds_alternative<CameraMode>(command);
}

} // namespace updraft::game
