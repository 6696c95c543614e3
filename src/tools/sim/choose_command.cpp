#include "analysis/disc_choice.hpp"
#include "analysis/thrower_profile.hpp"
#include "formats/file_io.hpp"
#include "formats/names.hpp"
#include "game/aiming.hpp"
#include "options/throw_reader.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/progress_bar.hpp"
#include "tools/sim/shared_flags.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace updraft::sim {
namespace {

using analysis::ChoiceQuestion;

// A --style names the hand too, and is that of the rows which have none.
ThrowDescription row_defaults(const Arguments& arguments) {
    const ThrowDescription given = read_description(arguments);
    const bool is_left = given.style && game::is_left_handed(*given.style);
    return {.body = "driver",
            .style = given.style,
            .hand = given.hand.value_or(is_left ? ThrowingHand::Left : ThrowingHand::Right)};
}

// Reads the profile of `style` if --style was given, and otherwise of the style that was thrown most.
analysis::ThrowerProfile read_profile(const Arguments& arguments, Style style, JobSystem& jobs) {
    const std::string file = arguments.text("scatter");
    const ThrowDescription defaults = row_defaults(arguments);
    const ThrowSheet sheet = read_throw_sheet(file, defaults);
    for (const std::string& note : sheet.notes) print_note(note);
    ThrowReader reader(defaults, Wording::Flag, jobs);
    std::vector<Release> releases;
    for (const SheetRow& row : sheet.rows)
        blame_file(file, row.line, [&] { releases.push_back(reader.read(row).release); });
    const analysis::ThrowerProfiles profiles = analysis::profiles_of(releases);
    if (profiles.empty()) throw file_error(file, "needs at least two throws of one style to show a scatter");
    const Style usual = analysis::most_thrown(profiles);
    if (!arguments.has("style")) style = usual;
    if (!profiles.contains(style))
        throw file_error(file, fmt::format("needs at least two {} throws, since one style says nothing of "
                                           "another; most of these are {}",
                                           name_of(style, style_names), name_of(usual, style_names)));
    const analysis::ThrowerProfile& profile = profiles.at(style);
    if (profile.throws < releases.size() && !arguments.has("style"))
        print_note(fmt::format("only the {} {} throws are used; --style picks another style", profile.throws,
                               name_of(style, style_names)));
    if (profile.spread.heading_deg == 0)
        print_note("the throws do not differ in heading, so the skill's error of aim is used");
    return profile;
}

// What the flags leave out is as in the measured throws, or else as the skill has it.
Release read_arm(const Arguments& arguments, const Throw& setup, Skill skill,
                 const std::optional<analysis::ThrowerProfile>& profile) {
    Throw arm{.release = analysis::full_effort(profile, skill, setup.release.style, *setup.body,
                                               arguments.quantity("speed", ChoiceQuestion::speed_range))};
    for (const char* name : {"spin", "nose", "wobble", "height"})
        if (arguments.has(name)) parameter(name).field(arm) = parameter(name).get(setup);
    return arm.release;
}

ChoiceQuestion read_question(const Arguments& arguments, const BagDiscs& bag, JobSystem& jobs) {
    if (arguments.has("target") == arguments.has("hole"))
        throw InputError("give either --target EAST,NORTH or --hole N");
    const std::shared_ptr<const World> world = read_world(arguments, default_world(arguments), jobs);
    const ThrowDescription given = read_description(arguments);
    ChoiceQuestion question{.base = make_throw(given, bag.front().body, world)};
    print_ignored(ignored_fields(given, question.base));
    arguments.note_ignored({"heading", "launch", "hyzer", "preset", "time"},
                           "since each disc's best throw is found, over many gusts");
    question.hole = take_hole(arguments, question.base);
    question.target_m = question.hole
                            ? question.hole->basket_m()
                            : question.base.from_m + arguments.pair("target", ',', place_range).value();
    question.skill = arguments.choice<Skill>("skill", skill_names).value_or(question.skill);
    if (const auto throws = arguments.whole("throws", ChoiceQuestion::throws_range))
        question.throws = *throws;
    std::optional<analysis::ThrowerProfile> profile;
    if (arguments.has("scatter"))
        blame("scatter", [&] { profile = read_profile(arguments, question.base.release.style, jobs); });
    if (profile) question.spread = profile->spread;
    question.base.release = read_arm(arguments, question.base, question.skill, profile);
    return question;
}

int run_choose(const Arguments& arguments, JobSystem& jobs) {
    const Units units = read_units(arguments);
    const BagDiscs bag = read_bag(arguments);
    const ChoiceQuestion question = read_question(arguments, bag, jobs);
    arguments.check_outputs({"plot"});
    std::vector<analysis::RankedDisc> ranked;
    with_progress([&](const ProgressMonitor& monitor) { ranked = rank_discs(jobs, bag, question, monitor); });
    Json discs = Json::array();
    for (const analysis::RankedDisc& disc : ranked)
        discs.push_back({{"name", disc.meant.body->def().name},
                         {"release", release_report(disc.meant)},
                         {"within_10m", disc.close_share},
                         {"penalty", disc.penalty_share},
                         {"mean_miss_m", disc.mean_miss_m}});
    show_report(arguments, report_of(question, ranked, units),
                {{"discs", discs},
                 {"from", {question.base.from_m.x, question.base.from_m.y}},
                 {"throws", question.throws}});
    return 0;
}

} // namespace

Command choose_command() {
    const std::vector<Flag> own{
        bag_flag,
        {"target", "EAST,NORTH", "In metres from the release"},
        {"hole", "N", "That hole's basket and bounds, from its tee unless --from is given"},
        {"skill", "NAME", "Whose scatter: beginner, amateur (the default) or professional"},
        {"scatter", "FILE.csv", "Your own throws, as for batch, in place of a skill"},
        hand_flag,
        {"throws", "N", "Of each disc, to rest; default 200"}};
    return {"choose",
            "Ranks a bag by how often each disc comes to rest within 10 m. --speed is your top speed.",
            own + bag_throw_flags() + report_flags + std::vector{threads_flag, json_flag}, run_choose};
}

} // namespace updraft::sim
