#include "formats/names.hpp"
#include "formats/report.hpp"
#include "match/computer.hpp"
#include "options/throw_flags.hpp"
#include "tools/sim/commands.hpp"

#include <updraft/parameters.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdint>
#include <vector>

namespace updraft::sim {
namespace {

void print_round_json(const match::Match& match) {
    Json holes = Json::array();
    for (int stage = 0; stage < match.stage_count(); ++stage) {
        Json calls = Json::array();
        for (const match::Ruling& ruling : match.rulings())
            if (ruling.stage == stage) calls.push_back(name_of(ruling.call, match::call_names));
        holes.push_back({{"par", match.course().holes[stage].par},
                         {"length_m", match.course().holes[stage].length_m()},
                         {"throws", static_cast<int>(match.score(0, stage).value())},
                         {"holed", match.last_ruling(0, stage)->call != match::Call::PickedUp},
                         {"calls", calls}});
    }
    fmt::print("{}\n", to_line({{"holes", holes}, {"over_par", static_cast<int>(match.standing(0))}}));
}

void print_round_table(const match::Match& match, Units units) {
    fmt::print("{}\n\nhole   length  par  throws\n", match.course().name);
    for (int stage = 0; stage < match.stage_count(); ++stage) {
        const Hole& hole = match.course().holes[stage];
        fmt::print("{:>4}{:>9}{:>5}{:>8}  {}{}\n", stage + 1, length_text(hole.length_m(), units, 0),
                   hole.par, match.score(0, stage).value(), hole.name,
                   match.last_ruling(0, stage)->call == match::Call::PickedUp ? " (given up)" : "");
    }
    fmt::print("\n{:+} to par\n", match.standing(0));
}

int run_round(const Arguments& arguments, JobSystem& jobs) {
    const Units units = read_units(arguments);
    match::MatchDef def{.seed = static_cast<std::uint32_t>(arguments.whole("seed", seed_range).value_or(0)),
                        .people = 0,
                        .computers = 1};
    def.skill = arguments.choice<Skill>("skill", skill_names).value_or(def.skill);
    const std::shared_ptr<const World> world = read_world(arguments, "valley", jobs);
    if (arguments.has("wind") || arguments.has("wind-from")) {
        const Air air = make_air(read_description(arguments), world->def().air);
        def.wind = {air.wind_mps, air.wind_from_deg};
    }
    match::Match match(def, world);
    match::play_out(jobs, match);
    if (arguments.has("json"))
        print_round_json(match);
    else
        print_round_table(match, units);
    return 0;
}

} // namespace

Command round_command() {
    const std::vector<Flag> own{
        {"seed", "N", "Picks the scatter and the gusts"},
        {"skill", "NAME", "beginner, amateur (the default) or professional"},
        {"wind", "m/s", "Mean wind 2 m above open, level ground; default the world's own"},
        {"wind-from", "deg", "Direction that it comes from; default the world's own"},
        threads_flag,
        units_flag,
        json_flag};
    return {"round", "Has the computer play a round of disc golf, by default in the valley.",
            own + world_flags(), run_round};
}

} // namespace updraft::sim
