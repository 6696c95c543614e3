// The frisbee beside measured throws.
#include "tools/validation/validation.hpp"

#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace updraft::validation {
namespace {

// Hummel's frame is x forward, y right and z down. Forward is north here.
glm::dvec3 from_hummel(const glm::dvec3& vector) { return {vector.y, vector.x, -vector.z}; }

BodyState f2302_start() {
    const glm::dquat rolled = glm::angleAxis(-0.07, glm::dvec3(1, 0, 0));
    const glm::dmat3 disc = glm::mat3_cast(rolled * glm::angleAxis(0.21, glm::dvec3(0, 1, 0)));
    const glm::dvec3 turning_radps = glm::dvec3(-14.94, 0, 0) + disc[1] * -1.48 + disc[2] * 54.25;
    return {from_hummel({-0.90, -0.63, -0.91}), from_hummel({13.42, -0.41, 0.001}),
            glm::quat_cast(glm::dmat3(from_hummel(disc[1]), from_hummel(disc[0]), -from_hummel(disc[2]))),
            from_hummel(turning_radps)};
}

} // namespace

Section filmed_frisbee() {
    struct Row {
        double time_s, x_m, y_m;
        std::optional<double> z_m;
    };
    const FlightRecord flight =
        record(Flight({.body = load_body("frisbee"), .air = {.density_kgm3 = 1.23}}, f2302_start()));
    Section section{"A filmed frisbee",
                    "The `frisbee` starts as Hummel's (2003) flight f2302 did. The filmed positions are "
                    "model-labelled from her Figure 3-6, to about 0.1 m. Two of the four have no height, so "
                    "those misses are measured from above. The lift, drag and moment are Potts and "
                    "Crowther's independent measurements, but Hummel fitted the damping to this flight."};
    Series above{"filmed", {}, true};
    Series side = above;
    for (const Row& row : {Row{0.24, 2.25, -0.74, {}}, Row{1.11, 11.69, -1.20, -0.71},
                           Row{1.30, 13.49, -1.29, -0.56}, Row{1.44, 14.77, -1.35, {}}}) {
        const glm::dvec3 simulated_m =
            flight.samples.at(std::lround(row.time_s * flight.setup.rate_hz)).state.position_m;
        const glm::dvec3 filmed_m = from_hummel({row.x_m, row.y_m, row.z_m.value_or(-simulated_m.z)});
        section.add(bounded(fmt::format("Miss at {:.2f} s{}", row.time_s, row.z_m ? "" : ", from above only"),
                            glm::distance(simulated_m, filmed_m), {-unbounded, 0.5, "m"}, Basis::PartlyFitted,
                            2)
                        .beside(fmt::format("at {:.2f} m forward, {:.2f} m left{}", row.x_m, -row.y_m,
                                            row.z_m ? fmt::format(", {:.2f} m up", -*row.z_m) : "")));
        above.points.push_back(from_above(filmed_m - flight.origin_m));
        if (row.z_m) side.points.push_back(from_the_side(filmed_m - flight.origin_m));
    }
    section.charts = {
        {"From above", "forward (m)", "left (m)", {trace("Updraft", flight, from_above), above}},
        {"From the side", "distance (m)", "height (m)", {trace("Updraft", flight, from_the_side), side}}};
    return section;
}

Section ultimate_forehands() {
    Section section{
        "Ultimate forehands",
        "Sasakawa and Sakurai (2008) measured ten skilled players who threw forehands for distance, at a "
        "mean of 21.7 m/s and 774 rpm. The table gives the `frisbee`'s longest carry at that speed and spin, "
        "over a grid of launch, hyzer and nose. The tolerance is the spread that they state."};
    const double carry_m =
        longest_carry_m({.body = load_body("frisbee"),
                         .release = {.speed_mps = 21.7, .spin_rpm = 774, .style = Style::RightForehand}});
    section.add(
        bounded("Longest carry", carry_m, {44.8, 58, "m"}, Basis::Independent).beside("51.4 ± 6.6 m"));
    return section;
}

} // namespace updraft::validation
