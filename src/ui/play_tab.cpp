// Starts, resumes and leaves scored games.
#include "formats/text.hpp"
#include "match/daily.hpp"
#include "match/hole_title.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

void controls_row(const Context& context) {
    row_label("Throwing");
    if (const auto index =
            button_row({"Swing", "Assisted"}, static_cast<std::size_t>(context.settings.controls_in_use()))) {
        context.set(&game::Settings::controls, static_cast<game::Controls>(*index));
        context.set(&game::Settings::controls_for_run, std::nullopt);
    }
    help_on_hover("Assisted needs no timing: a press throws, with the skill's random scatter");
}

void people_rows(const Context& context, const match::Lineup& lineup) {
    row_label("People");
    if (const auto index = button_row({"1", "2", "3", "4"}, lineup.people - 1)) {
        const int people = static_cast<int>(*index) + 1;
        context.send(
            match::Lineup{people, std::min(lineup.computers, match::MatchDef::most_players - people)});
    }
    for (int person = 0; person < lineup.people; ++person) {
        auto names = context.settings.names;
        const auto typed = text_row(lineup.people == 1 ? "Your name" : fmt::format("Player {}", person + 1),
                                    "Type a name", names.at(person));
        if (!typed) continue;
        names.at(person) = one_short_line(*typed);
        context.set(&game::Settings::names, names);
    }
}

void computer_rows(const Context& context, const match::Lineup& lineup) {
    ImGui::PushID("computers");
    row_label("Computers");
    if (const auto index = button_row({"0", "1", "2", "3"}, lineup.computers)) {
        const auto computers = static_cast<int>(*index);
        context.send(
            match::Lineup{std::min(lineup.people, match::MatchDef::most_players - computers), computers});
    }
    for (int computer = 0; computer < lineup.computers; ++computer) {
        auto skills = context.settings.computer_skills;
        const std::optional<Skill> skill = skill_row(match::computer_names.at(computer), skills.at(computer));
        if (!skill) continue;
        skills.at(computer) = *skill;
        context.set(&game::Settings::computer_skills, skills);
    }
    ImGui::PopID();
}

void daily_row(const Context& context, const match::Mode* mode, const match::Venue& venue) {
    const std::string day = match::today();
    std::optional<double> best;
    for (const match::PastRound& round : context.matches.records().history)
        if (round.day == day && round.result.venue.is(venue) && mode->beats(round.result.standing, best))
            best = round.result.standing;
    if (wide_button(best ? fmt::format("Daily round (your best: {})",
                                       mode->standing_words(*best, context.settings.units))
                         : "Daily round"))
        context.send(match::StartMatch{mode, 0, day});
    help_on_hover("Everyone gets the same wind and gusts on the same date");
}

// The latest game of each kind has a button here. The section of unfinished games lists them all.
void resume_rows(const Context& context, const match::Mode* mode, const match::Venue& venue) {
    constexpr std::array kinds{"", " practice", " the daily round", " the ghost's game"};
    std::array<const match::Unfinished*, kinds.size()> latest{};
    for (const match::Unfinished& saved : context.matches.records().unfinished)
        if (saved.def.mode == mode && saved.venue.is(venue))
            latest.at(static_cast<std::size_t>(saved.def.kind())) = &saved;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const match::Unfinished* saved = latest.at(kind);
        if (saved != nullptr &&
            wide_button(fmt::format("Resume{} at {} {}", kinds.at(kind),
                                    lower_case(mode->traits.stage_word.value), saved->next_stage() + 1),
                        true))
            context.send(match::ResumeMatch{saved->id});
    }
}

// An edit starts a new layout, and the player must not think that its records are lost.
void other_layout_rows(const Context& context, const match::Mode* mode, const match::Venue& venue) {
    const match::Records& records = context.matches.records();
    const auto is_elsewhere = [&](const match::Venue& known) {
        return known.is_of_course(venue) && !known.is(venue);
    };
    const bool has_best = std::ranges::any_of(records.bests, [&](const match::Best& best) {
        return best.mode == mode && is_elsewhere(best.venue);
    });
    const bool has_game = std::ranges::any_of(records.unfinished, [&](const match::Unfinished& saved) {
        return saved.def.mode == mode && is_elsewhere(saved.venue);
    });
    if (has_best || has_game)
        paragraph(fmt::format("Your {}{}{} on another layout of this course {} listed below.",
                              has_best ? "best" : "", has_best && has_game ? " and your " : "",
                              has_game ? "unfinished game" : "", has_best && has_game ? "are" : "is"));
}

void course_rows(const Context& context) {
    const WorldDef& world = context.game.world().def();
    const std::vector<editor::ListedCourse>& courses = context.editor.courses();
    std::vector<std::string> names;
    names.reserve(courses.size());
    std::map<std::string, int> namesakes;
    for (const editor::ListedCourse& course : courses) {
        const std::string name = course.name + (course.is_draft ? " (draft)" : "");
        const int number = ++namesakes[name];
        names.push_back(number > 1 ? fmt::format("{} ({})", name, number) : name);
    }
    std::string shown = world.course.name.empty() ? "None" : world.course.name;
    if (const auto open = std::ranges::find(courses, world.options.course, &editor::ListedCourse::source);
        open != courses.end())
        shown = names[open - courses.begin()];
    else if (context.editor.folder().is_kept_layout(world.options.course))
        shown += " (earlier layout)";
    if (const auto index = choice_row("Course", shown, names))
        context.send(session::OpenCourse{courses[*index].source});
    if (const auto chosen = button_row({"Edit this course", "New course"}))
        context.send(editor::Open{chosen == 1U});
    ImGui::Separator();
}

void sport_rows(const Context& context, const match::Mode* mode, const match::Venue& venue) {
    const match::Records& records = context.matches.records();
    ImGui::PushID(mode);
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    text(mode->traits.title.value, text_colour, bold_font());
    if (const auto best =
            records.best(venue, mode, context.settings.skill, context.settings.controls_in_use())) {
        ImGui::SameLine(scaled(114));
        text("best " + mode->standing_words(*best, context.settings.units), muted_colour);
    }
    ImGui::SameLine(scaled(214));
    const bool has_begun = std::ranges::any_of(records.unfinished, [&](const match::Unfinished& saved) {
        return saved.def.mode == mode && saved.def.kind() == match::MatchKind::Usual && saved.venue.is(venue);
    });
    if (wide_button(has_begun ? "Start anew" : "Start")) context.send(match::StartMatch{mode});
    resume_rows(context, mode, venue);
    other_layout_rows(context, mode, venue);
    if (mode->hole(context.game.world().def().course, 0) != nullptr) {
        daily_row(context, mode, venue);
        hole_picker(context, *mode);
    }
    ImGui::PopID();
}

} // namespace

void hole_picker(const Context& context, const match::Mode& mode) {
    std::vector<std::string> holes;
    for (const Hole& hole : context.game.world().def().course.holes)
        holes.push_back(fmt::format("{}, par {}, {}", match::hole_title(holes.size(), hole), hole.par,
                                    context.length(hole.length_m(), 0)));
    if (const auto index = choice_row("Play from", "Pick a hole", holes))
        context.send(match::StartMatch{&mode, static_cast<int>(*index)});
}

void PlayTab::draw(const Context& context) {
    if (context.matches.turns()) {
        if (wide_button("Scorecard and menu")) context.send(session::Shortcut::Menu);
        if (wide_button(way_back(context))) context.send(match::LeaveMatch());
        if (!context.editor.is_open()) help_on_hover(leaving_words(context));
        return;
    }
    const Course& course = context.game.world().def().course;
    const match::Venue venue = match::venue_of(context.game.world());
    course_rows(context);
    skill_row(context);
    controls_row(context);
    people_rows(context, context.matches.lineup());
    computer_rows(context, context.matches.lineup());
    for (const match::Mode* mode : match::modes())
        if (mode->stage_count(course) > 0) sport_rows(context, mode, venue);
    if (course.name.empty())
        paragraph("This world has no course. Pick one above, make one, or drop a file on the window.");
    ImGui::Separator();
    if (const auto code = text_row("Friend's code", "Paste it here")) context.send(session::OpenLink{*code});
    if (wide_button("Map")) context.status.action = WindowAction::Map;
    attribution_rows(context);
    draw_unfinished(context, venue);
    bests_section(context, venue);
    draw_history(context);
}

} // namespace updraft::ui
