#include "tools/validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace updraft::validation {
namespace {

FlightResult paper_throw(double speed_mps, double roll_deg, double density_kgm3 = Air().density_kgm3) {
    return to_first_contact(
        {.body = load_body("spear"),
         .release = {.speed_mps = speed_mps, .launch_deg = 35, .roll_deg = roll_deg, .height_m = 1.8},
         .air = {.density_kgm3 = density_kgm3}});
}

double range_m(const FlightResult& result) { return result.carry.value().distance_m(); }

} // namespace

Section spear_paper() {
    Section section{"The spear paper's examples",
                    "The `spear` is thrown from 1.8 m at 35°, with no pitch rate, and compared with the "
                    "figures of Muhima, Mardi, Hariadi and Puspitasari."};
    Chart range{"Range against roll", "roll (degrees)", "range (m)", {}};
    Chart apex{"Apex against roll", "roll (degrees)", "apex (m)", {}};
    glm::dvec2 best(0);
    for (const double speed_mps : {20, 30, 40}) {
        range.series.push_back({fmt::format("{} m/s", speed_mps), {}});
        apex.series.push_back(range.series.back());
        for (int roll_deg = 0; roll_deg <= 90; roll_deg += 10) {
            const FlightResult result = paper_throw(speed_mps, roll_deg);
            range.series.back().points.emplace_back(roll_deg, range_m(result));
            apex.series.back().points.emplace_back(roll_deg, result.apex_m);
            if (range_m(result) > best.y) best = {roll_deg, range_m(result)};
        }
    }
    const double spread_m =
        best.y -
        std::ranges::min(range.series.back().points, {}, [](const glm::dvec2& point) { return point.y; }).y;
    range.series.push_back({"paper, 40 m/s", {{10, 131.7}}, true});
    apex.series.push_back({"paper, 20 m/s", {{40, 12.18}}, true});
    section.charts = {range, apex};
    section.add(bounded("Centre of mass from the tip", load_body("spear")->balance_point_m(),
                        {1.4986, 1.4988, "m"}, Basis::PartlyFitted, 4)
                    .beside("1.4987 m"));
    section.add(compared("Apex at 20 m/s and 40° of roll",
                         fmt::format("{:.2f} m ({:.2f} m in a vacuum)", paper_throw(20, 40).apex_m,
                                     paper_throw(20, 40, 0).apex_m),
                         "12.18 m", Basis::Independent));
    section.add(compared("Range at 40 m/s and 10° of roll",
                         fmt::format("{:.1f} m ({:.1f} m in a vacuum)", range_m(paper_throw(40, 10)),
                                     range_m(paper_throw(40, 10, 0))),
                         "131.7 m", Basis::Independent));
    section.add(compared("Best roll at 40 m/s",
                         fmt::format("{}°, by {:.1f} m over the worst", best.x, spread_m), "30°",
                         Basis::Independent));
    section.remarks =
        "The head's outline was chosen to give the paper's centre of mass. The flights differ, and are not "
        "tuned to agree: the paper's printed rotation matrix and rate equations have misprints. The paper's "
        "apex is 3.7 m above a vacuum's, which would take a lift of a third of the spear's weight, and a 40 "
        "mm shaft at 20 m/s has no such lift near zero attack. Updraft's range at 40 m/s exceeds a vacuum's "
        "because the Munk moment holds the nose up, and the shaft then lifts. Roll matters little, since the "
        "blade has a twenty-fifth of the side area.";
    return section;
}

} // namespace updraft::validation
