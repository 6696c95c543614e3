// How a disc is listed and rated, wherever that is.
#include "physics/bodies/body_traits.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>
#include <string>

namespace updraft::ui {

std::string flight_number_words(const Body& body) {
    const std::optional<FlightNumbers>& rated = traits_of(body).flight_numbers.value;
    if (!rated) return "";
    const auto tenths = [](double number) { return std::round(10 * number) / 10 + 0.0; };
    return fmt::format("{} | {} | {} | {}", tenths(rated->speed), tenths(rated->glide), tenths(rated->turn),
                       tenths(rated->fade));
}

bool disc_item(const Body& disc, bool is_selected, std::size_t number) {
    // The weight tells two discs of one mould apart.
    const std::string details =
        fmt::format("{}   {:.0f} g", flight_number_words(disc), 1000 * disc.mass().mass_kg);
    const bool is_chosen = list_item(disc.def().name, details, is_selected, scaled(24));
    const glm::vec2 centre(ImGui::GetItemRectMin().x + scaled(13),
                           (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
    const glm::vec3& colour = disc.def().look.colour;
    ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(centre), scaled(8), to_ink(colour), 20);
    if (number > 0)
        small_text(centre, {0.5F, 0.5F}, fmt::to_string(number),
                   colour.r + colour.g + colour.b > 0.9F ? ink_colour : text_colour);
    return is_chosen;
}

FlightNumbers flight_number_rows(const Context& context, FlightNumbers numbers) {
    const auto row = [&](std::string_view label, const Range& range, std::string_view help, double& value) {
        value = number_row(context, {label, range, range.min, range.max, help}, value).value_or(value);
    };
    row("Speed rating", FlightNumbers::speed_range,
        "Flight number: a faster disc has less drag, and needs a stronger arm", numbers.speed);
    row("Glide", FlightNumbers::glide_range, "Flight number: more glide gives more lift", numbers.glide);
    row("Turn", FlightNumbers::turn_range,
        "Flight number: below 0 it banks against the fade while it is fast", numbers.turn);
    row("Fade", FlightNumbers::fade_range, "Flight number: how hard it hooks as it slows", numbers.fade);
    return numbers;
}

} // namespace updraft::ui
