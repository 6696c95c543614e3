// The player's own discs.
#include "formats/colour.hpp"
#include "formats/text.hpp"
#include "physics/bodies/body_traits.hpp"
#include "ui/panels.hpp"
#include "ui/widget_names.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>

namespace updraft::ui {
namespace {

void colour_row(glm::vec3& chosen) {
    const float gap = scaled(3);
    const float side = (ImGui::GetContentRegionAvail().x + gap) / named_colours.size() - gap;
    for (const NamedColour& named : named_colours) {
        if (&named != named_colours.data()) ImGui::SameLine(0, gap);
        const glm::vec3 colour = parse_colour(named.code).value();
        if (ImGui::ColorButton(std::string(named.name).c_str(), {colour.r, colour.g, colour.b, 1},
                               ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop, {side, side}))
            chosen = colour;
        name_widget(named.name);
    }
}

// Returns the disc as the player has just changed it.
BagDisc disc_editor(const Context& context, const BagDisc& disc) {
    BagDisc edited = disc;
    if (const auto name = text_row("Name", "", disc.name); name && !one_short_line(*name).empty())
        edited.name = one_short_line(*name);
    if (const std::optional<FlightNumbers>& rated = traits_of(*disc.body).flight_numbers.value)
        if (const FlightNumbers numbers = flight_number_rows(context, *rated); numbers != *rated)
            edited.body = std::make_shared<const Body>(golf_disc_from(numbers));
    const Range grams{1000 * BagDisc::mass_range.min, 1000 * BagDisc::mass_range.max, "g"};
    if (const auto mass_g =
            number_row(context, {"Mass", grams, 120, 200, "A lighter disc flies as if it were thrown faster"},
                       1000 * disc.mass_kg))
        edited.mass_kg = *mass_g / 1000;
    colour_row(edited.colour);
    return edited == disc ? disc : edited.made_from(*edited.body);
}

void bag_list(const BagDiscs& bag, std::size_t& selected) {
    for (std::size_t index = 0; index < bag.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        const BagDisc& disc = bag[index];
        if (disc.body ? disc_item(*disc.body, index == selected)
                      : list_item(disc.name, "its file has gone", index == selected))
            selected = index;
        ImGui::PopID();
    }
}

} // namespace

void BagTab::draw(const Context& context) {
    const game::Settings& settings = context.settings;
    if (context.matches.turns()) {
        paragraph("The bag stays as it is during a game. The Throw tab lists it.");
        return;
    }
    paragraph(settings.bag_for_run.empty() ? "Your rounds use these discs."
                                           : "These came from --bag. Export them to keep a change.");
    BagDiscs bag = settings.bag_in_use();
    selected_ = std::min(selected_, bag.size() - 1);
    bag_list(bag, selected_);
    ImGui::Separator();
    if (bag[selected_].body) bag[selected_] = disc_editor(context, bag[selected_]);

    const std::optional<std::size_t> button = button_row({"Add a disc", "Remove", "Try it"});
    if (button == 0U && bag.size() >= BagDisc::most) {
        context.show_error(fmt::format("A bag holds at most {} discs", BagDisc::most));
    } else if (button == 0U) {
        const BagDisc fresh{fmt::format("Disc {}", bag.size() + 1), "", 0.175, parse_colour("pink").value(),
                            nullptr};
        selected_ = bag.size();
        bag.push_back(fresh.made_from(Body(golf_disc_from({}))));
    } else if (button == 1U && bag.size() == 1) {
        context.show_error("A bag needs one disc");
    } else if (button == 1U && !is_second_click()) {
        bag.erase(bag.begin() + static_cast<std::ptrdiff_t>(selected_));
    } else if (button == 2U) {
        context.send(game::SelectBody{(settings.*settings.own_bag()).empty() ? bag[selected_].source
                                                                             : game::own_disc_id(selected_)});
    }
    if (bag != settings.bag_in_use()) context.set(settings.own_bag(), bag);

    ImGui::Separator();
    if (const auto file = file_row(context, "Import a CSV", FileUse::Any))
        context.send(session::ImportBag{*file});
    const std::optional<std::size_t> other = button_row({"Export as CSV", "The shipped bag"});
    if (other == 0U) context.send(session::ExportBag());
    if (other == 1U && !is_second_click() && bag != shipped_bag())
        context.status.question = {
            "Go back to the shipped bag?",
            fmt::format("It takes the place of your {} disc{}.", bag.size(), bag.size() == 1 ? "" : "s"),
            "Replace my discs",
            session::ChangeSetting(settings.own_bag(),
                                   settings.bag_for_run.empty() ? BagDiscs() : shipped_bag())};
    if (const std::string words = context.bag_history.undo_words(); !words.empty() && wide_button(words))
        context.send(session::UndoBagChange());
}

} // namespace updraft::ui
