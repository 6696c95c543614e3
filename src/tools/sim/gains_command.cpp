#include "analysis/gains.hpp"
#include "options/output_flags.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/progress_bar.hpp"
#include "tools/sim/shared_flags.hpp"

#include <nlohmann/json.hpp>

namespace updraft::sim {
namespace {

Json gains_json(const analysis::Gains& gains) {
    Json json{{"carry_m", gains.given_carry_m},
              {"best", {{"carry_m", gains.tuned.carry_m}, {"release", release_report(gains.tuned.setup)}}},
              {"gains", Json::array()}};
    for (const analysis::Gain& gain : gains.changes)
        json["gains"].push_back({{"name", gain.name},
                                 {"change", gain.change},
                                 {"gain_m", gain.carry_m - gains.tuned.carry_m},
                                 {"carry_m", gain.carry_m},
                                 {"release", release_report(gain.setup)}});
    return json;
}

int run_gains(const Arguments& arguments, JobSystem& jobs) {
    const Units units = read_units(arguments);
    const Throw given = read_throw(arguments, jobs);
    note_level_throw(arguments);
    check_outputs(arguments, {"plot"});
    analysis::Gains gains;
    with_progress(
        [&](const ProgressMonitor& monitor) { gains = analysis::find_gains(jobs, given, monitor); });
    show_report(arguments, report_of(gains, units), gains_json(gains));
    return 0;
}

} // namespace

Command gains_command() {
    return {"gains", "Says what 5 mph, 200 rpm, 2 degrees of nose and half the wobble each add to a throw.",
            throw_flags() + report_flags + std::vector{threads_flag, json_flag}, run_gains};
}

} // namespace updraft::sim
