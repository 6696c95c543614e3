#include "cli/commands.hpp"
#include "flags/throw_flags.hpp"
#include "formats/report.hpp"
#include "formats/text.hpp"

#include <updraft/files.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace updraft::cli {
namespace {

void print_body(const std::string& name, Units units) {
    const auto body = load_body(name);
    std::vector<std::string> presets;
    for (const Preset& preset : body->def().presets) presets.push_back(preset.name);
    fmt::print("  {:<20}{:<7}{:>5.0f} g{:>9}{}{}\n", name, body->disc() ? "disc" : "spear",
               body->mass().mass_kg * 1000, length_text(body->size_m(), units, 3),
               presets.empty() ? "" : "  presets: ", joined(presets));
}

int run_list(const Arguments& arguments) {
    if (arguments.has("json")) {
        fmt::print(
            "{}\n",
            to_line({{"bodies", body_names()}, {"fabrics", fabric_names()}, {"worlds", world_names()}}));
        return 0;
    }
    fmt::print("Bodies\n");
    for (const std::string& name : body_names()) print_body(name, read_units(arguments));
    fmt::print("Fabrics\n");
    for (const std::string& name : fabric_names())
        fmt::print("  {:<27}{:>5.0f} g/m2\n", name, load_fabric(name).density_kgm2 * 1000);
    fmt::print("Worlds\n");
    for (const std::string& name : world_names()) fmt::print("  {}\n", name);
    return 0;
}

} // namespace

Command list_command() {
    return {"list", "Names the shipped bodies, fabrics and worlds.", {units_flag, json_flag}, run_list};
}

} // namespace updraft::cli
