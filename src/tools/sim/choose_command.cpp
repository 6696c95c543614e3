#include "analysis/disc_choice.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/progress_bar.hpp"
#include "tools/sim/shared_flags.hpp"
#include "tools/sim/thrower_flags.hpp"

#include <nlohmann/json.hpp>

namespace updraft::sim {
namespace {

using analysis::ChoiceQuestion;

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
    if (const auto throws = arguments.whole("throws", ChoiceQuestion::throws_range))
        question.throws = *throws;
    question.thrower =
        adjusted(read_named_thrower(arguments).value_or(rated_thrower(Skill::Amateur)), arguments, jobs);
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
                         {"expected_throws", disc.expected_throws},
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
        scatter_flag,
        hand_flag,
        {"throws", "N", "Of each disc, to rest; default 200"}};
    return {"choose", "Ranks a bag by the throws that it takes to hole out. --speed is your full speed.",
            own + thrower_flags() + bag_throw_flags() + report_flags + std::vector{threads_flag, json_flag},
            run_choose};
}

} // namespace updraft::sim
