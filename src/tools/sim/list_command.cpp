#include "formats/catalogue.hpp"
#include "formats/report.hpp"
#include "formats/text.hpp"
#include "options/throw_flags.hpp"
#include "tools/sim/commands.hpp"

#include <updraft/error.hpp>
#include <updraft/files.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace updraft::sim {
namespace {

void print_body(const std::string& name, Units units) {
    const auto body = load_body(name);
    const std::vector<std::string> presets = preset_names(*body);
    fmt::print("  {:<20}{:<7}{:>5.0f} g{:>9}{}{}\n", name, body->kind(), body->mass().mass_kg * 1000,
               length_text(body->size_m(), units, 3), presets.empty() ? "" : "  presets: ", joined(presets));
}

int run_list(const Arguments& arguments, JobSystem& /*jobs*/) {
    const Units units = read_units(arguments);
    const std::vector<std::string> bodies = body_names();
    // One bad file must not hide the others.
    int code = 0;
    const auto for_each_good = [&](const std::vector<std::string>& names, const auto& use) {
        for (const std::string& name : names) {
            try {
                use(name);
            } catch (const InputError& fault) {
                fmt::print(stderr, "updraft-sim: {}\n", fault.what());
                code = 2;
            }
        }
    };

    if (arguments.has("json")) {
        Json report{{"bodies", bodies},
                    {"fabrics", fabric_names()},
                    {"worlds", world_names()},
                    {"courses", course_names()},
                    {"presets", Json::object()}};
        for_each_good(bodies, [&](const std::string& name) {
            report["presets"][name] = preset_names(*load_body(name));
        });
        fmt::print("{}\n", to_line(report));
        return code;
    }
    fmt::print("Bodies\n");
    for_each_good(bodies, [&](const std::string& name) { print_body(name, units); });
    fmt::print("Fabrics\n");
    for_each_good(fabric_names(), [](const std::string& name) {
        fmt::print("  {:<27}{:>5.0f} g/m2\n", name, load_fabric(name).density_kgm2 * 1000);
    });
    fmt::print("Worlds\n");
    for (const std::string& name : world_names()) fmt::print("  {}\n", name);
    fmt::print("Courses\n");
    for (const std::string& name : course_names()) fmt::print("  {}\n", name);
    return code;
}

} // namespace

Command list_command() {
    return {
        "list", "Names the shipped bodies, fabrics, worlds and courses.", {units_flag, json_flag}, run_list};
}

} // namespace updraft::sim
