// The list of throws, and what can be done with the one that is selected.
#include "formats/chart.hpp"
#include "scene/palette.hpp"
#include "ui/panels.hpp"
#include "ui/sharing.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <array>
#include <string>
#include <utility>
#include <vector>

namespace updraft::ui {
namespace {

using Verb = lab::OnThrow::Verb;

void import_rows(const Context& context) {
    if (const auto file = file_row(context, "Import", FileUse::Any)) context.send(session::OpenFile{*file});
    const std::vector<std::string>& notes = context.lab.import_notes;
    if (notes.empty() ||
        !section(fmt::format("Notes on the import ({})###notes", notes.size()).c_str(), true))
        return;
    ImGui::BeginChild("notes", {0, scaled(notes.size() == 1 ? 34 : 70)});
    for (const std::string& note : notes) paragraph(note);
    ImGui::EndChild();
}

void list_row(const Context& context, const lab::KeptThrow& kept) {
    ImGui::PushID(kept.id);
    ImGui::PushStyleColor(ImGuiCol_CheckMark, to_ink(scene::to_colour(series_colour(kept.id))));
    if (bool shown = kept.is_shown; ImGui::Checkbox("##shown", &shown))
        context.send(lab::OnThrow{Verb::ToggleShown, kept.id});
    ImGui::PopStyleColor();
    help_on_hover("Shows its trail and its plots");
    ImGui::SameLine();
    const std::string figure =
        (kept.file.empty() ? "" : "saved  ") + context.length(kept.flight->result.end.distance_m());
    if (list_item(kept.name, figure, &kept == context.lab.logbook.selected()))
        context.send(lab::OnThrow{
            ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ? Verb::Replay : Verb::Select, kept.id});
    ImGui::PopID();
}

void other_body_rows(const Context& context, const lab::KeptThrow& kept) {
    const std::string kind(kept.flight->setup.body->kind());
    std::vector<std::string> names;
    std::vector<std::string> ids;
    for (const game::BagEntry& entry : context.game.bag().entries()) {
        if (entry.body->kind() != kind) continue;
        names.push_back(entry.body->def().name);
        ids.push_back(entry.id);
    }
    if (const auto index = choice_row("With", "Another " + kind, names))
        context.send(lab::OnThrow{Verb::WithBody, kept.id, ids[*index]});
    if (wide_button("With every " + kind)) context.send(lab::OnThrow{Verb::WithEveryDisc, kept.id});
}

} // namespace

void LabTab::draw(const Context& context) {
    import_rows(context);
    const lab::KeptThrow* selected = context.lab.logbook.selected();
    if (selected == nullptr) {
        paragraph("Your throws are listed here, to replay, compare and keep. Throw one, or import a TechDisc "
                  "export.");
        return;
    }
    draw_list(context);
    draw_selected(context, *selected);
}

void LabTab::draw_list(const Context& context) {
    const std::vector<lab::KeptThrow>& throws = context.lab.logbook.throws();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(2), scaled(is_touched() ? 5 : 1)});
    const float row_height = ImGui::GetFrameHeightWithSpacing();
    ImGui::BeginChild("throws", {0, row_height * (is_compact() ? 3.5F : 8)});
    // The latest is on top.
    if (std::exchange(scrolled_to_id_, throws.back().id) != throws.back().id) ImGui::SetScrollY(0);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(throws.size()), row_height);
    while (clipper.Step())
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            list_row(context, throws[throws.size() - 1 - row]);
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

void LabTab::draw_selected(const Context& context, const lab::KeptThrow& kept) {
    ImGui::Separator();
    if (const auto name = text_row("Name", "", kept.name))
        context.send(lab::OnThrow{Verb::Rename, kept.id, *name});
    if (const auto index = button_row({"Replay", "Load", kept.file.empty() ? "Save" : "Saved", "Delete"})) {
        const lab::OnThrow command{std::array{Verb::Replay, Verb::Load, Verb::Save, Verb::Remove}.at(*index),
                                   kept.id};
        if (command.verb == Verb::Remove && !kept.file.empty())
            context.status.question = {"Delete the throw?", kept.name + " will be gone for good.",
                                       "Delete it", command};
        else
            context.send(command);
    }

    heading("The same release");
    other_body_rows(context, kept);
    wind_mps_ =
        number_row(context,
                   {"In wind", parameter("wind").range, 0, 15, "A steady wind, from the side chosen below"},
                   wind_mps_)
            .value_or(wind_mps_);
    if (const auto index = button_row({"Head", "Right", "Tail", "Left"}))
        context.send(lab::OnThrow{Verb::InWind, kept.id, "", wind_mps_, 90.0 * static_cast<double>(*index)});

    heading("Export");
    if (const auto index = button_row({"Path as CSV", "Plots as SVG"}))
        context.send(lab::OnThrow{index == 0 ? Verb::ExportPath : Verb::ExportPlots, kept.id});
    copy_buttons(context, shared_throw(kept));
}

} // namespace updraft::ui
