#include "formats/file_io.hpp"
#include "options/command_line.hpp"
#include "tools/calibration/disc_fit.hpp"

#include <fmt/core.h>

#include <string>

namespace updraft::calibration {
namespace {

std::string source_of(const DiscMapping& mapping) {
    std::string members;
    for (const Constant& constant : constants())
        members += fmt::format("    .{} = {:.4g},\n", constant.name, mapping.*constant.member);
    return fmt::format("// Written by updraft-calibrate. To change these, change the fit and run it again.\n"
                       "#include \"physics/bodies/disc/disc_mapping.hpp\"\n\n"
                       "namespace updraft {{\n\n"
                       "const DiscMapping fitted_disc_mapping{{\n{}}};\n\n"
                       "}} // namespace updraft\n",
                       members);
}

int calibrate(const Arguments& arguments, JobSystem& jobs) {
    const DiscFit fit = fit_disc_mapping(jobs);
    fmt::print("Sums of squared residuals:\n");
    for (const auto& [name, cost] : fit.costs) fmt::print("{:>8.1f}  {}\n", cost, name);
    fmt::print("\nThe filmed drives fit best in {:.2f} m/s of wind, released with:\n", fit.wind_mps);
    for (const Release& release : fit.releases)
        fmt::print("    --speed {:.2f} --heading {:.1f} --launch {:.1f} --hyzer {:.1f} --nose {:.1f}\n",
                   release.speed_mps, release.heading_deg, release.launch_deg, release.hyzer_deg,
                   release.nose_deg);
    write_bytes(arguments.text("file"), source_of(fit.mapping));
    return 0;
}

} // namespace
} // namespace updraft::calibration

int main(int argc, char** argv) {
    return updraft::run_program(
        {"updraft-calibrate",
         "Fits the golf discs' constants to the measurements, and writes them as C++.",
         {{"file", "FILE", "Usually src/physics/bodies/disc/fitted_disc_mapping.cpp", true}},
         updraft::calibration::calibrate},
        {}, argc, argv);
}
