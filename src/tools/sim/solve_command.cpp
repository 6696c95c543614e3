#include "formats/names.hpp"
#include "formats/report.hpp"
#include "options/throw_flags.hpp"
#include "options/variation_flags.hpp"
#include "physics/bodies/body_traits.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/result_table.hpp"

#include <updraft/error.hpp>
#include <updraft/solve.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace updraft::sim {
namespace {

Goal read_goal(const Arguments& arguments) {
    if (arguments.has("farthest") == arguments.has("target"))
        throw InputError("give either --farthest or --target EAST,NORTH");
    if (arguments.has("tip-first") && !arguments.has("farthest"))
        throw InputError("--tip-first needs --farthest");
    Goal goal{.target_m = arguments.pair("target", ',', place_range),
              .tip_first = arguments.has("tip-first")};
    if (const auto skill = arguments.choice("forgiving", skill_names))
        goal.forgiving = static_cast<Skill>(*skill);
    return goal;
}

int run_solve(const Arguments& arguments, JobSystem& jobs) {
    const Goal goal = read_goal(arguments);
    const Units units = read_units(arguments);
    const VariedThrow varied = read_varied_throw(arguments, Spans::Open, jobs);
    if (varied.variations.empty())
        throw InputError("nothing may change; give at least one flag as FROM:TO, such as --launch 0:45");
    if (goal.tip_first && !traits_of(*varied.base.body).has_tip)
        throw InputError("--tip-first needs a spear");
    Volley volley(jobs);
    const Solution best = solve(volley, varied.base, varied.variations, goal).front();
    const FlightResult result = fly(best.setup);

    if (arguments.has("json")) {
        Json report{{"release", release_report(best.setup)}, {"result", throw_report(best.setup, result)}};
        for (std::size_t i = 0; i < best.values.size(); ++i)
            report["release"][varied.variations[i].name] = best.values[i];
        if (goal.target_m) report["miss_m"] = best.miss_m;
        fmt::print("{}\n", to_line(report));
    } else {
        print_result_table(best.setup, result, units);
        print_found(arguments, best.setup, varied.variations, best.values);
    }
    if (goal.tip_first && !result.tip_first)
        throw std::runtime_error("no throw in these ranges lands tip first");
    if (best.is_reached()) return 0;
    if (!result.carry) throw std::runtime_error("no throw in these ranges lands");
    throw std::runtime_error(
        fmt::format("no throw in these ranges reaches the target; the nearest misses by {}",
                    length_text(best.miss_m, units, 1)));
}

} // namespace

Command solve_command() {
    const std::vector<Flag> own{
        {"farthest", "", "Finds the longest carry"},
        {"tip-first", "", "With --farthest, counts only a spear that lands tip first"},
        {"target", "EAST,NORTH", "Finds a carry to this place, in metres from the release"},
        {"forgiving", "SKILL",
         "Prefers what best forgives the scatter of a beginner, amateur or professional"},
        threads_flag,
        units_flag,
        json_flag};
    return {"solve", "Finds a release. Give the numbers that it may change as FROM:TO.",
            varied_throw_flags() + own, run_solve};
}

} // namespace updraft::sim
