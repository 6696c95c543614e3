// A lesson's question, its sliders, and its last two attempts.
#include "formats/chart.hpp"
#include "scene/palette.hpp"
#include "ui/chart_view.hpp"
#include "ui/panels.hpp"
#include "ui/sharing.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

void attempt_rows(const Context& context, const lab::Lesson& lesson, const lab::KeptThrow& kept) {
    const FlightRecord& flight = *kept.flight;
    ImGui::Separator();
    paragraph(kept.name, to_ink(glm::mix(scene::to_colour(series_colour(kept.id)), glm::vec3(1), 0.35F)));
    if (!flight.result.carry) return;
    const FlightMark& carry = *flight.result.carry;
    const std::string aside = std::abs(carry.east_m) < 0.05
                                  ? ""
                                  : fmt::format(", {} {}", context.length(std::abs(carry.east_m)),
                                                carry.east_m < 0 ? "left" : "right");
    readout("Lands", context.length(carry.north_m) + " ahead" + aside);
    if (!lesson.shows_bank) {
        readout("In the air",
                fmt::format("{:.1f} s, up to {}", carry.time_s, context.length(flight.result.apex_m)));
        return;
    }
    const auto later = std::ranges::lower_bound(flight.samples.begin(), flight.samples.end() - 1, 1.0, {},
                                                &FlightSample::time_s);
    const double bank_deg = flight_angles(*flight.setup.body, *later).roll_deg;
    readout("Rolled in 1 s", fmt::format("{:.1f}° {}", std::abs(bank_deg), bank_deg < 0 ? "left" : "right"));
}

void throw_rows(const Context& context, const lab::OpenLesson& open) {
    for (const lab::FreeSlider& slider : open.lesson->sliders) {
        const Parameter& entry = parameter(slider.parameter);
        if (const auto value =
                number_row(context, {entry.label, entry.range, slider.min, slider.max, entry.help},
                           entry.get(context.game.next_throw())))
            context.send(game::SetParameter{&entry, *value});
    }
    if (wide_button("Throw", true)) context.send(game::Press::Next);
    for (const int id : open.throw_ids)
        if (const lab::KeptThrow* kept = context.lab.logbook.find(id))
            attempt_rows(context, *open.lesson, *kept);
}

void flag_rows(const Context& context, const game::HungCloth& flag) {
    const Fabric& fabric = flag.cloth.def().fabric;
    if (const Fabric changed =
            spring_rows(context, fabric, lab::Lesson::stiffness_range, lab::Lesson::damping_range);
        changed != fabric)
        context.send(game::TuneFabric{changed});
    if (wide_button("Tug", true)) context.send(game::Press::Next);
    if (flag.tugs.empty()) return;
    Chart chart{"", "time (s)", "stretch (%)", {}};
    for (const game::Tug& tug : flag.tugs) {
        const unsigned colour = series_colour(&tug == &flag.tugs.back() ? 0 : 1);
        text(fmt::format("k {:.4g} N/m, c {:.3g} N s/m", tug.fabric.stiffness_npm, tug.fabric.damping_nspm),
             to_ink(scene::to_colour(colour)));
        chart.series.push_back({.points = tug.stretches, .colour = colour});
    }
    // The length at rest, which also holds the time axis still while a tug is drawn.
    chart.series.push_back(
        {.points = {{0, 0}, {game::Tug::duration_s, 0}}, .colour = 0x8A96A3, .weight = 0.5});
    labelled_chart(chart, scaled(130));
}

} // namespace

void lesson_buttons(const Context& context) {
    if (context.matches.turns() || !section("Lessons", context.lab.logbook.throws().empty())) return;
    for (const lab::Lesson& lesson : lab::lessons())
        if (wide_button(lesson.title)) context.send(session::OpenLink{lesson.link()});
}

void lesson_panel(const Context& context, const lab::OpenLesson& open) {
    const lab::Lesson& lesson = *open.lesson;
    ImGui::PushID(lesson.name);
    text(lesson.title, accent_colour, bold_font());
    paragraph(lesson.question, text_colour);
    const std::vector<game::HungCloth>& cloths = context.game.sandbox().cloth_system().cloths();
    if (!lesson.has_flag())
        throw_rows(context, open);
    else if (!cloths.empty())
        flag_rows(context, cloths.front());
    if (section("The answer", false)) paragraph(lesson.answer, text_colour);
    ImGui::PopID();

    const std::optional<std::size_t> chosen = button_row({"Next lesson", "Copy link", "Leave"});
    const auto all = lab::lessons();
    if (chosen == 0U) context.send(session::OpenLink{all[(&lesson - all.data() + 1) % all.size()].link()});
    if (chosen == 1U) copy_lesson(context, lesson);
    if (chosen == 2U) context.send(session::LeaveLesson());
}

} // namespace updraft::ui
