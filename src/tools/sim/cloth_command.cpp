#include "formats/mesh.hpp"
#include "formats/report.hpp"
#include "options/throw_flags.hpp"
#include "physics/cloth/flag_trial.hpp"
#include "tools/sim/commands.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace updraft::sim {
namespace {

FlagTrial read_trial(const Arguments& arguments) {
    FlagTrial trial;
    blame("fabric", [&] { trial.flag.fabric = load_fabric(arguments.text("fabric", "polyester")); });
    Fabric& fabric = trial.flag.fabric;
    fabric.stiffness_npm =
        arguments.quantity("stiffness", Fabric::stiffness_range).value_or(fabric.stiffness_npm);
    fabric.damping_nspm = arguments.quantity("damping", Fabric::damping_range).value_or(fabric.damping_nspm);
    const glm::dvec2 size_m = arguments.pair("size", 'x', ClothDef::size_range).value_or(glm::dvec2(1.5, 1));
    const glm::dvec2 grid = arguments.pair("grid", 'x', ClothDef::grid_range).value_or(glm::dvec2(32, 24));
    if (grid != glm::floor(grid)) throw InputError("--grid must be two whole numbers, such as 32x24");
    trial.flag.length_m = size_m.x;
    trial.flag.height_m = size_m.y;
    trial.flag.columns = static_cast<int>(grid.x);
    trial.flag.rows = static_cast<int>(grid.y);
    if (!arguments.has("grid")) trial.flag.fit_grid();
    trial.flag.self_collision = arguments.choice("self-collision", {"on", "off"}) != 1;

    const ThrowDescription given = read_description(arguments);
    trial.air = make_air(given, trial.air);
    trial.duration_s = arguments.quantity("seconds", {0.01, 3600, "s"}).value_or(trial.duration_s);
    trial.count = static_cast<int>(arguments.whole("count", {1, 64, ""}).value_or(1));
    ParticleWind particles;
    particles.count =
        static_cast<int>(arguments.whole("particles", ParticleWind::count_range).value_or(particles.count));
    particles.fade = arguments.quantity("fade", ParticleWind::fade_range).value_or(particles.fade);
    particles.limit = arguments.quantity("limit", ParticleWind::limit_range).value_or(particles.limit);
    if (arguments.choice("model", {"pressure", "particles"}) == 1) trial.particles = particles;

    print_ignored(ignored_air_fields(given, trial.air));
    if (!trial.particles) arguments.note_ignored({"particles", "fade", "limit"}, "without --model particles");
    if (trial.count == 1) arguments.note_ignored({"threads"}, "on one flag; add --count");
    return trial;
}

Mesh mesh_of(const Cloth& cloth) {
    const ClothDef& def = cloth.def();
    Mesh mesh;
    for (int row = 0; row < def.rows; ++row)
        for (int column = 0; column < def.columns; ++column)
            mesh.vertices.push_back(
                {.position = cloth.position_m(column, row),
                 .uv = glm::vec2(column, def.rows - 1 - row) / glm::vec2(def.columns - 1, def.rows - 1)});
    mesh.add_grid(0, def.columns, def.rows);
    mesh.fill_normals();
    return mesh;
}

int run_cloth(const Arguments& arguments, JobSystem& jobs) {
    const FlagTrial trial = read_trial(arguments);
    arguments.check_outputs({"mesh"});
    SerialJobs one_thread;
    const FlagReport report =
        run_trial(trial, arguments.has("threads") ? jobs : static_cast<JobSystem&>(one_thread));
    if (arguments.has("mesh"))
        blame("mesh", [&] { write_obj(arguments.text("mesh"), mesh_of(report.last_frame)); });
    const std::optional<double>& drag = report.drag_coefficient;
    if (arguments.has("json"))
        fmt::print("{}\n", to_line({{"stretch_p99", report.stretch_p99},
                                    {"drag_coefficient", drag ? Json(*drag) : Json()},
                                    {"droop_deg", report.droop_deg},
                                    {"flutter_hz", report.flutter_hz},
                                    {"seconds", report.stepping_s}}));
    else
        fmt::print("droop             {:.1f} deg\nflutter           {:.1f} Hz\ndrag coefficient  "
                   "{}\nstretch, 99%      {:.2f}%\nwall time         {:.2f} s\n",
                   report.droop_deg, report.flutter_hz,
                   drag ? fmt::format("{:.3f}", *drag) : "none in calm air", 100 * report.stretch_p99,
                   report.stepping_s);
    return 0;
}

} // namespace

Command cloth_command() {
    const std::vector<Flag> own{
        {"fabric", "NAME", "A shipped fabric or a file; default polyester"},
        {"stiffness", "N/m", "k, in place of the fabric's"},
        {"damping", "N", "c in N s/m, in place of the fabric's"},
        {"size", "LENGTHxHEIGHT", "In metres; default 1.5x1"},
        {"grid", "COLUMNSxROWS", "In vertices; default 32x24, or as many to suit --size"},
        {"self-collision", "on|off", "Default on"},
        {"seconds", "s", "Simulated time; default 10"},
        {"model", "NAME", "pressure (the default) or particles"},
        {"particles", "N", "Their number"},
        {"fade", "N", "Share of a particle's push that each ring of neighbours passes on"},
        {"limit", "N", "Share at which that spread stops"},
        {"count", "N", "Flags side by side; the first is measured"},
        {"threads", "N", "Each flag runs on one; default 1"},
        {"mesh", "FILE.obj", "Writes the last frame"},
        json_flag};
    return {"cloth", "Flies a flag and measures it. Gusts are natural by default.", own + air_flags(),
            run_cloth};
}

} // namespace updraft::sim
