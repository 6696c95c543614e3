// The mapping from flight numbers beside the tabled discs.
#include "physics/bodies/disc/disc_mapping.hpp"
#include "tools/validation/measurements.hpp"
#include "tools/validation/validation.hpp"

#include <fmt/core.h>

namespace updraft::validation {
namespace {

void add_coefficient_lines(const TabledDisc& disc, Section& section) {
    const auto at = [&](double alpha_deg) { return fitted_disc_mapping.at(disc.numbers, alpha_deg); };
    const auto if_held = [&](const Range& range) {
        return has_tolerances(disc) ? std::optional(range) : std::nullopt;
    };
    section.add(relative(disc.name + ": lift at 4°", at(4).lift, disc.lift_at(4),
                         if_held(disc_lift_tolerance), Basis::Fitted, 3));
    section.add(relative(disc.name + ": drag at 0°", at(0).drag, disc.drag_at_0, {}, Basis::Fitted, 3));
    section.add(compared(disc.name + ": moment at 0°", fmt::format("{:.3f}", at(0).pitch_moment),
                         fmt::format("{:.3f}", disc.moments[1]), Basis::Fitted));
    section.add(relative(disc.name + ": moment per degree",
                         moment_slope_of(fitted_disc_mapping, disc.numbers), disc.moment_slope(),
                         if_held(moment_slope_tolerance), Basis::Fitted, 4));
}

Chart moment_chart(const TabledDisc& disc) {
    Chart chart{
        disc.name, "angle of attack (degrees)", "pitching moment", {{"Updraft", {}}, {"table", {}, true}}};
    for (int alpha_deg = -4; alpha_deg <= 12; ++alpha_deg)
        chart.series[0].points.emplace_back(alpha_deg,
                                            fitted_disc_mapping.at(disc.numbers, alpha_deg).pitch_moment);
    for (std::size_t i = 0; i < disc.moments.size(); ++i)
        chart.series[1].points.emplace_back(TabledDisc::moment_angles_deg[i], disc.moments[i]);
    return chart;
}

} // namespace

Section disc_coefficients() {
    Section section{
        "Golf discs' coefficients",
        "The [mapping from flight numbers](physics.md#flight-numbers) is compared with eight discs. "
        "Kamaruddin (2011) measured five in a wind tunnel, and their figures are model-labelled from her "
        "plots. Giljarhus and others computed the three marked cfd. The moment's slope is taken from 0° to "
        "8°. We hold only the lift and that slope to a tolerance, and only for discs of speed 7 and over."};
    for (const TabledDisc& disc : read_tabled_discs()) {
        add_coefficient_lines(disc, section);
        section.charts.push_back(moment_chart(disc));
    }
    section.add(relative("11/5/-1/3, tunnel: drag gained from 0° to 8°", drag_rise_of(fitted_disc_mapping, 8),
                         tunnel_drag_rise(8), {}, Basis::Fitted, 3));
    section.remarks =
        "Where the tables and golfers' flights disagree, the mapping follows the flights, and "
        "[Physics](physics.md#flight-numbers) says why. The moment at 0° is 0.005 to 0.03 above the tables'. "
        "The "
        "slow discs' slopes differ by a factor of 2.6 among themselves, and the mapping runs between them.";
    return section;
}

} // namespace updraft::validation
