#include "analysis/gains.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/progress_bar.hpp"
#include "tools/sim/shared_flags.hpp"
#include "tools/sim/thrower_flags.hpp"

#include <updraft/sweep.hpp>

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

// A throw that is level only because --speed came alone says nothing of the launch that has that speed.
analysis::SpeedLoss read_speed_loss(const Arguments& arguments, const Throw& given) {
    analysis::SpeedLoss loss = analysis::speed_loss_of(given);
    if (!arguments.has("launch") && !arguments.has("preset"))
        loss.from_launch_deg = given.body->def().release.launch_deg;
    loss = {arguments.quantity("speed-drop", SpeedDrop::rate_range).value_or(loss.mps_per_deg),
            arguments.quantity("speed-at", SpeedDrop::launch_range).value_or(loss.from_launch_deg)};
    if (loss.mps_per_deg == 0) arguments.note_ignored({"speed-at"}, "with no --speed-drop");
    return loss;
}

int run_gains(const Arguments& arguments, JobSystem& jobs) {
    const Units units = read_units(arguments);
    const Throw given = read_throwers_throw(arguments, jobs);
    const analysis::SpeedLoss loss = read_speed_loss(arguments, given);
    note_level_throw(arguments);
    arguments.check_outputs({"plot"});
    analysis::Gains gains;
    with_progress(
        [&](const ProgressMonitor& monitor) { gains = analysis::find_gains(jobs, given, loss, monitor); });
    show_report(arguments, report_of(gains, units), gains_json(gains));
    return 0;
}

} // namespace

Command gains_command() {
    const std::vector<Flag> own{
        {"speed-drop", "m/s",
         "Speed lost for each degree more of launch; default 0.13 for a spear, or else 0"},
        {"speed-at", "deg", "The launch at which --speed holds; default --launch, or else the body's own"}};
    return {"gains", "Says what 5 mph, 200 rpm, 2 degrees of nose and half the wobble each add to a throw.",
            throw_flags() + own + std::vector{named_discs_flag} + thrower_flags() + report_flags +
                std::vector{threads_flag, json_flag},
            run_gains};
}

} // namespace updraft::sim
