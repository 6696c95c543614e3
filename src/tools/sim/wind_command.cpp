#include "analysis/wind_report.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/shared_flags.hpp"

#include <nlohmann/json.hpp>

namespace updraft::sim {
namespace {

glm::dvec3 read_place(std::string_view text) {
    const std::vector<std::string_view> numbers =
        split(text, text.find(';') == std::string_view::npos ? ',' : ';');
    if (numbers.size() != 3)
        throw InputError("--at must be EAST,NORTH,HEIGHT, such as 10,-25,2, and not '" +
                         std::string(excerpt(text)) + "'");
    return {parse_quantity(numbers[0], place_range, "--at's east"),
            parse_quantity(numbers[1], place_range, "--at's north"),
            parse_quantity(numbers[2], {0, 10000, "m"}, "--at's height")};
}

int run_wind(const Arguments& arguments, JobSystem& jobs) {
    const Units units = read_units(arguments);
    std::vector<glm::dvec3> places_m;
    for (const std::string& text : arguments.texts("at")) places_m.push_back(read_place(text));
    const std::shared_ptr<const World> world = read_world(arguments, "flat", jobs);
    const Wind wind(make_air(read_description(arguments), world->def().air));
    if (places_m.empty()) places_m.emplace_back(world->def().start_m, 2);
    arguments.check_outputs({"plot"});
    const std::vector<analysis::WindPoint> points = analysis::winds_at(*world, wind, places_m);
    Json json{{"points", Json::array()}};
    for (const auto& [place_m, wind_mps] : points)
        json["points"].push_back({{"east_m", place_m.x},
                                  {"north_m", place_m.y},
                                  {"height_m", place_m.z},
                                  {"east_mps", wind_mps.x + 0.0},
                                  {"north_mps", wind_mps.y + 0.0},
                                  {"up_mps", wind_mps.z + 0.0}});
    show_report(arguments, analysis::report_of(*world, wind, points, units), json);
    return 0;
}

} // namespace

Command wind_command() {
    const std::vector<Flag> own{{.name = "at",
                                 .value = "EAST,NORTH,HEIGHT",
                                 .help = "A place, from the world's middle and above the ground; may be "
                                         "repeated. Default 2 m above the start",
                                 .may_repeat = true}};
    return {"wind",
            "Gives the mean wind at some places, as the land bends it. The default is the world's own wind.",
            own + world_flags() + air_flags() + report_flags + std::vector{json_flag}, run_wind};
}

} // namespace updraft::sim
