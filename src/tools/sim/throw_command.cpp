#include "formats/file_io.hpp"
#include "formats/flight_plots.hpp"
#include "formats/path_table.hpp"
#include "formats/report.hpp"
#include "options/repeat_command.hpp"
#include "options/throw_flags.hpp"
#include "options/throw_link.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/result_table.hpp"
#include "tools/sim/shared_flags.hpp"
#include "tools/sim/thrower_flags.hpp"
#include "world/world_of.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>
#include <memory>
#include <vector>

namespace updraft::sim {
namespace {

int run_throw(const Arguments& arguments, JobSystem& jobs) {
    const Throw setup = read_throwers_throw(arguments, jobs);
    const Units units = read_units(arguments);
    arguments.check_outputs({"path", "plot"});
    const double interval_s = arguments.quantity("interval", path_interval_range).value_or(0);
    if (!arguments.has("path")) arguments.note_ignored({"interval"}, "without --path");
    const std::vector<Push> pushes = read_pushes(arguments, setup);
    std::string link;
    if (const WorldDef& world = world_of(setup).def(); arguments.has("share"))
        link = link_to({"", setup, world.source, world.options, pushes});
    FlightResult result;
    if (arguments.has("path") || arguments.has("plot") || !pushes.empty()) {
        const std::array named{NamedFlight{
            setup.body->def().name, std::make_shared<const FlightRecord>(record(Flight(setup), pushes))}};
        const FlightRecord& flight = *named[0].flight;
        if (arguments.has("path"))
            blame("path", [&] { write_bytes(arguments.text("path"), path_csv(flight, interval_s)); });
        if (arguments.has("plot"))
            blame("plot", [&] { write_bytes(arguments.text("plot"), flight_svg(named, units)); });
        result = flight.result;
    } else {
        result = fly(setup);
    }
    if (arguments.has("json")) {
        Json report = throw_report(setup, result);
        if (!link.empty()) report["link"] = link;
        fmt::print("{}\n", to_line(report));
    } else {
        print_result_table(setup, result, units);
        if (!link.empty()) fmt::print("{}\n", link);
    }
    return 0;
}

} // namespace

Command throw_command() {
    const std::vector<Flag> own{
        {"path", "FILE.csv", "Writes every step"},
        {"interval", "s", "Thins the path file to one row in this time"},
        {"plot", "FILE.svg", "Draws the path, the flight over time and the body's coefficients"},
        {"share", "", "Also prints the code of a link to this throw"},
        pushes_flag,
        units_flag,
        json_flag};
    return {"throw", "Flies one throw to its end.",
            throw_flags() + own + std::vector{named_discs_flag} + thrower_flags(), run_throw};
}

} // namespace updraft::sim
