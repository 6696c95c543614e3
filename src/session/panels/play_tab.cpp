// Picks a course and the players, and starts or resumes scored games.
#include "formats/text.hpp"
#include "match/daily.hpp"
#include "match/match.hpp"
#include "session/panels/tabs.hpp"
#include "session/services.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace updraft::session {
namespace {

void controls_row(Form& form) {
    const auto choose = [&form](std::size_t index) {
        form.send(ChangeSetting(&game::Settings::controls, static_cast<game::Controls>(index)));
        form.send(ChangeSetting(&game::Settings::controls_for_run, std::nullopt));
    };
    form.options("Throwing", {"Swing", "Assisted"},
                 static_cast<std::size_t>(form.settings().controls_in_use()), choose,
                 "Assisted needs no timing: a press throws, with the skill's random scatter");
}

void lineup_rows(Form& form) {
    constexpr int most = match::MatchDef::most_players;
    const match::Lineup lineup = form.services().matches.lineup();
    form.options("People", {"1", "2", "3", "4"}, lineup.people - 1, [&form, lineup](std::size_t index) {
        const int people = static_cast<int>(index) + 1;
        form.send(match::Lineup{people, std::min(lineup.computers, most - people)});
    });
    for (int person = 0; person < lineup.people; ++person)
        form.field(lineup.people == 1 ? "Your name" : fmt::format("Player {}", person + 1), "Type a name",
                   form.settings().names.at(person), [&form, person](const std::string& typed) {
                       auto names = form.settings().names;
                       names.at(person) = one_short_line(typed);
                       form.send(ChangeSetting(&game::Settings::names, names));
                   });
    form.options("Computers", {"0", "1", "2", "3"}, lineup.computers, [&form, lineup](std::size_t index) {
        const auto computers = static_cast<int>(index);
        form.send(match::Lineup{std::min(lineup.people, most - computers), computers});
    });
    for (int computer = 0; computer < lineup.computers; ++computer)
        skill_row(form, match::computer_names.at(computer), form.settings().computer_skills.at(computer),
                  [&form, computer](Skill skill) {
                      auto skills = form.settings().computer_skills;
                      skills.at(computer) = skill;
                      form.send(ChangeSetting(&game::Settings::computer_skills, skills));
                  });
}

void daily_row(Form& form, const match::Mode* mode, const match::Venue& venue) {
    const std::string day = match::today();
    std::optional<double> best;
    for (const match::PastRound& round : form.services().matches.records().history)
        if (round.day == day && round.result.venue.is(venue) && mode->beats(round.result.standing, best))
            best = round.result.standing;
    const std::string label =
        best ? fmt::format("Daily round (your best: {})", mode->standing_words(*best, form.settings().units))
             : "Daily round";
    form.buttons({form.button(label, match::StartMatch{mode, 0, day})},
                 "Everyone gets the same wind and gusts on the same date");
}

// The latest game of each kind has a button here. The section of unfinished games lists them all.
void resume_rows(Form& form, const match::Mode* mode, const match::Venue& venue) {
    constexpr std::array kinds{"", " practice", " the daily round", " the ghost's game"};
    std::array<const match::Unfinished*, kinds.size()> latest{};
    for (const match::Unfinished& saved : form.services().matches.records().unfinished)
        if (saved.def.mode == mode && saved.venue.is(venue))
            latest.at(static_cast<std::size_t>(saved.def.kind())) = &saved;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        if (const match::Unfinished* saved = latest.at(kind))
            form.buttons(
                {form.button(fmt::format("Resume{} at {} {}", kinds.at(kind),
                                         lower_case(mode->traits.stage_word.value), saved->next_stage() + 1),
                             match::ResumeMatch{saved->id}, true)});
}

// An edit starts a new layout, and the player must not think that its records are lost.
void other_layout_rows(Form& form, const match::Mode* mode, const match::Venue& venue) {
    const match::Records& records = form.services().matches.records();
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
        form.text(fmt::format("Your {}{}{} on another layout of this course {} listed below.",
                              has_best ? "best" : "", has_best && has_game ? " and your " : "",
                              has_game ? "unfinished game" : "", has_best && has_game ? "are" : "is"));
}

void course_rows(Form& form) {
    const WorldDef& world = form.game().world().def();
    const std::vector<editor::ListedCourse>& courses = form.services().editor.courses();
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
    else if (form.services().editor.folder().is_kept_layout(world.options.course))
        shown += " (earlier layout)";
    form.choice("Course", shown, names,
                [&form, &courses](std::size_t index) { form.send(OpenCourse{courses[index].source}); });
    form.buttons({form.button("Edit this course", editor::Open{false}),
                  form.button("New course", editor::Open{true})});
    form.separator();
}

void sport_rows(Form& form, const match::Mode* mode, const match::Venue& venue) {
    const match::Records& records = form.services().matches.records();
    const game::Settings& settings = form.settings();
    const std::optional<double> best = records.best(venue, mode, settings.skill, settings.controls_in_use());
    const bool has_begun = std::ranges::any_of(records.unfinished, [&](const match::Unfinished& saved) {
        return saved.def.mode == mode && saved.def.kind() == match::MatchKind::Usual && saved.venue.is(venue);
    });
    form.separator();
    form.add(screens::Buttons{
        .buttons = {form.button(has_begun ? "Start anew" : "Start", match::StartMatch{mode})},
        .label = mode->traits.title.value,
        .label_width = 214,
        .is_title = true,
        .detail = best ? "best " + mode->standing_words(*best, settings.units) : ""});
    resume_rows(form, mode, venue);
    other_layout_rows(form, mode, venue);
    if (mode->hole(form.game().world().def().course, 0) == nullptr) return;
    daily_row(form, mode, venue);
    hole_picker(form, *mode);
}

} // namespace

void hole_picker(Form& form, const match::Mode& mode) {
    std::vector<std::string> holes;
    for (const Hole& hole : form.game().world().def().course.holes)
        holes.push_back(fmt::format("{}, par {}, {}", match::hole_title(holes.size(), hole), hole.par,
                                    form.length(hole.length_m(), 0)));
    form.choice("Play from", "Pick a hole", holes, [&form, &mode](std::size_t index) {
        form.send(match::StartMatch{&mode, static_cast<int>(index)});
    });
}

void play_tab(Form& form) {
    const Course& course = form.game().world().def().course;
    const match::Venue venue = match::venue_of(form.game().world());
    course_rows(form);
    own_skill_row(form);
    controls_row(form);
    lineup_rows(form);
    for (const match::Mode* mode : match::modes())
        if (mode->stage_count(course) > 0) sport_rows(form, mode, venue);
    if (course.name.empty())
        form.text("This world has no course. Pick one above, make one, or drop a file on the window.");
    form.separator();
    form.field("Friend's code", "Paste it here", "",
               [&form](const std::string& code) { form.send(OpenLink{code}); });
    form.buttons({form.button("Map", Shortcut::Map)});
    attribution_rows(form);
    record_sections(form, venue);
}

} // namespace updraft::session
