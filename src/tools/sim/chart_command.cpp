#include "analysis/bag_chart.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/progress_bar.hpp"
#include "tools/sim/shared_flags.hpp"
#include "tools/sim/thrower_flags.hpp"

#include <nlohmann/json.hpp>

namespace updraft::sim {
namespace {

Json chart_json(const analysis::BagChart& chart) {
    const auto name_at = [&](std::size_t index) { return chart.flights[index].setup.body->def().name; };
    Json json{{"discs", Json::array()}, {"gaps", Json::array()}, {"overlaps", Json::array()}};
    for (std::size_t index = 0; index < chart.flights.size(); ++index) {
        Json disc{{"name", name_at(index)}};
        disc.update(throw_report(chart.flights[index].setup, chart.flights[index].result));
        json["discs"].push_back(disc);
    }
    for (const auto& [filler, line, carry, clear_m] : chart.gaps)
        json["gaps"].push_back({{"flight_numbers", {filler.speed, filler.glide, filler.turn, filler.fade}},
                                {"east_m", carry.east_m},
                                {"north_m", carry.north_m},
                                {"clear_m", clear_m}});
    for (const auto& [first, second, apart_m] : chart.overlaps)
        json["overlaps"].push_back(
            {{"names", Json::array({name_at(first), name_at(second)})}, {"apart_m", apart_m}});
    return json;
}

int run_chart(const Arguments& arguments, JobSystem& jobs) {
    const Units units = read_units(arguments);
    const BagDiscs bag = read_bag(arguments);
    const ThrowDescription given = read_description(arguments);
    const std::shared_ptr<const World> world = read_world(arguments, "flat", jobs);
    std::optional<Thrower> thrower = read_named_thrower(arguments);
    if (!thrower && !arguments.has("speed")) thrower = rated_thrower(Skill::Amateur);
    const auto throw_of = [&](const std::shared_ptr<const Body>& disc) {
        return as_thrown_by(thrower, given, make_throw(given, disc, world));
    };
    print_ignored(ignored_fields(given, throw_of(bag.front().body)));
    using enum analysis::BagChart::Angles;
    const auto angles =
        arguments.has("launch") || arguments.has("hyzer") || arguments.has("preset") ? Given : Best;
    arguments.check_outputs({"plot"});
    analysis::BagChart chart;
    with_progress([&](const ProgressMonitor& monitor) {
        chart = analysis::chart_bag(jobs, bag, throw_of, angles, monitor);
    });
    show_report(arguments, report_of(chart, units), chart_json(chart));
    return 0;
}

} // namespace

Command chart_command() {
    return {"chart", "Flies every disc of a bag, and points out its gaps and overlaps.",
            std::vector{bag_flag} + thrower_flags() + bag_throw_flags() + report_flags +
                std::vector{json_flag},
            run_chart};
}

} // namespace updraft::sim
