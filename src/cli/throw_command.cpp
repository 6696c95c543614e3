#include "cli/commands.hpp"
#include "cli/result_table.hpp"
#include "flags/throw_flags.hpp"
#include "formats/file_io.hpp"
#include "formats/report.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace updraft::cli {
namespace {

int run_throw(const Arguments& arguments) {
    const Throw setup = read_throw(arguments);
    const Units units = read_units(arguments);
    FlightResult result;
    if (arguments.has("path")) {
        const FlightRecord flight = record(Flight(setup));
        Arguments::blame("path", [&] { write_bytes(arguments.text("path"), path_csv(flight)); });
        result = flight.result;
    } else {
        result = fly(setup);
    }
    if (arguments.has("json"))
        fmt::print("{}\n", to_line(throw_report(setup, result)));
    else
        print_result_table(setup, result, units);
    return 0;
}

} // namespace

Command throw_command() {
    return {"throw", "Flies one throw to its end.",
            throw_flags() +
                std::vector<Flag>{{"path", "FILE.csv", "Writes every step"}, units_flag, json_flag},
            run_throw};
}

} // namespace updraft::cli
