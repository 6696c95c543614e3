#include "ui/panels.hpp"

#include <cmath>
#include <string>

namespace updraft::ui {

void release_readouts(const Context& context, const game::Released& released) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    const auto row = [&](const std::string& label, const std::string& aimed, const std::string& thrown,
                         ImU32 colour) {
        text(label, muted_colour);
        ImGui::SameLine(right - scaled(66) - ImGui::CalcTextSize(aimed.c_str()).x);
        text(aimed, muted_colour);
        ImGui::SameLine(right - ImGui::CalcTextSize(thrown.c_str()).x);
        text(thrown, colour);
    };
    row("", "Aimed", "Thrown", text_colour);
    for (const char* name : {"speed", "heading", "launch", "hyzer", "wobble", "sideslip"}) {
        const Parameter& entry = parameter(name);
        if (!entry.applies_to(*released.aimed.body)) continue;
        const double aimed = entry.get(released.aimed);
        const double thrown = entry.get(released.thrown);
        if (is_compact() && std::abs(thrown - aimed) < 0.3) continue;
        const auto words = [&](double value) {
            return entry.name == "speed" ? context.speed(value) : angle_text(value);
        };
        row(std::string(entry.label), words(aimed), words(thrown),
            std::abs(thrown - aimed) < 1 ? text_colour : accent_colour);
    }
}

} // namespace updraft::ui
