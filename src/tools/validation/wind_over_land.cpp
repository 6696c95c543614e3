#include "core/geometry.hpp"
#include "tools/validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace updraft::validation {
namespace {

// This hill is a bell that falls to half its height at `half_widths_m` from its top.
class BellHill final : public Surroundings {
public:
    BellHill(double top_m, const glm::dvec2& half_widths_m, std::vector<Crown> crowns = {})
        : top_m_(top_m), half_widths_m_(half_widths_m) {
        SerialJobs jobs;
        land_.emplace(*this, LandWindDef{.area = {.size_m = {4000, 4000}}, .crowns = std::move(crowns)},
                      jobs);
    }

    double height_m(const glm::dvec2& place_m) const override {
        const glm::dvec2 out = place_m / half_widths_m_;
        return top_m_ * std::exp2(-glm::dot(out, out));
    }
    const LandWind* land_wind() const override { return land_ ? &*land_ : nullptr; }

private:
    double top_m_;
    glm::dvec2 half_widths_m_;
    std::optional<LandWind> land_;
};

glm::dvec3 mean_wind(const Surroundings& land, const glm::dvec2& place_m, double height_m, double from_deg) {
    const Wind wind({.wind_mps = 1, .wind_from_deg = from_deg});
    return wind.mean_mps({place_m, land.height_m(place_m) + height_m}, land);
}

// Returns the wind's speed as a share of that over open, level ground at the same height.
double share_of_open(const Surroundings& land, const glm::dvec2& place_m, double height_m,
                     double from_deg = 270) {
    return glm::length(mean_wind(land, place_m, height_m, from_deg)) /
           glm::length(Wind({.wind_mps = 1}).velocity_mps({}, height_m, 0));
}

void add_hills(Section& section) {
    const auto add_top = [&](const char* what, double length_m, double height_factor, double decay) {
        const double expected = height_factor * 50 / 250 * std::exp(-decay * 10 / 250);
        section.add(relative(what, share_of_open(BellHill(50, {250, length_m}), {}, 10) - 1, expected,
                             Range{-25, 25, "%"}, Basis::Independent, 2));
    };
    add_top("Speed-up 10 m over a round hill, 50 m high and 500 m wide at half height", 250, 1.6, 4);
    add_top("The same over a ridge", 1e9, 2, 3);

    const BellHill hill(116, {215, 500});
    section.add(bounded("Speed-up 10 m over a bell of Askervein's size", share_of_open(hill, {}, 10) - 1,
                        {0.7, 1.05, ""}, Basis::PartlyFitted, 2)
                    .beside("0.88 on the real hill"));
    const double slope_deg =
        elevation_deg_of({1, 0, hill.height_m({-199.5, 0}) - hill.height_m({-200.5, 0})});
    section.add(bounded("2 m over its windward slope, the wind rises less steeply than the ground by",
                        slope_deg - elevation_deg_of(mean_wind(hill, {-200, 0}, 2, 270)), {-2, 2, "°"},
                        Basis::Independent));
    Chart line{"10 m over a bell of Askervein's size",
               "distance downwind of the top (m)",
               "",
               {{"speed-up", {}}, {"height (100 m)", {}}}};
    for (int east_m = -900; east_m <= 900; east_m += 20) {
        line.series[0].points.emplace_back(east_m, share_of_open(hill, {east_m, 0}, 10) - 1);
        line.series[1].points.emplace_back(east_m, hill.height_m({east_m, 0}) / 100);
    }
    section.charts.push_back(line);
}

// Returns level ground with rows of 12 m pines that run north, and end at the middle.
BellHill pines(int rows, double apart_m) {
    std::vector<Crown> crowns;
    for (int row = 0; row < rows; ++row)
        for (int tree = 0; tree * apart_m < 400; ++tree)
            crowns.push_back({{-row * apart_m, tree * apart_m - 200}, 12, 0.19 * 12 * 12});
    return {0, {1, 1}, crowns};
}

void add_trees(Section& section) {
    section.add(bounded("Share of the wind left at 2 m in a wood of 400 pines to the hectare",
                        share_of_open(pines(40, 5), {-50, 0}, 2), {0.1, 0.3, ""}, Basis::Fitted, 2)
                    .beside("0.1 to 0.2"));
    const BellHill belt = pines(7, 4);
    for (const auto& [heights, measured] : {std::pair(3.5, 0.39), std::pair(7.0, 0.6)})
        section.add(relative(fmt::format("Share left {} tree heights behind a belt of seven rows", heights),
                             share_of_open(belt, {12 * heights, 0}, 2), measured, Range{-30, 30, "%"},
                             Basis::Fitted, 2));
    Chart line{"2 m up, behind the belt", "tree heights downwind", "share of the wind", {{"Updraft", {}}}};
    for (int heights = -6; heights <= 30; ++heights)
        line.series[0].points.emplace_back(heights, share_of_open(belt, {12 * heights, 0}, 2));
    section.charts.push_back(line);
}

// Returns the shares at 2 m, every 5 m along each hole's line in winds from twelve directions, in order.
std::vector<double> fairway_shares(const World& world) {
    std::vector<double> shares;
    for (const Hole& hole : world.def().course.holes)
        for (std::size_t leg = 1; leg < hole.line_m.size(); ++leg) {
            const double length_m = glm::distance(hole.line_m[leg - 1], hole.line_m[leg]);
            for (int along_m = 0; along_m < length_m; along_m += 5)
                for (int from_deg = 10; from_deg < 360; from_deg += 30)
                    shares.push_back(share_of_open(
                        world, glm::mix(hole.line_m[leg - 1], hole.line_m[leg], along_m / length_m), 2,
                        from_deg));
        }
    std::ranges::sort(shares);
    return shares;
}

void add_open_course(Section& section, const char* name, const World& world) {
    const std::vector<double> shares = fairway_shares(world);
    const auto add = [&](const char* what, double share, const Range& target) {
        section.add(bounded(fmt::format("{}: {} share on the fairways", name, what), share, target,
                            Basis::Fitted, 2));
    };
    add("median", shares[shares.size() / 2], {0.7, 1.1, ""});
    add("least", shares.front(), {0.15, unbounded, ""});
    add("greatest", shares.back(), {-unbounded, 2, ""});
}

void add_courses(Section& section) {
    add_open_course(section, "The valley", *load_world("valley"));
    add_open_course(section, "Long Downs", *load_world("downs", {.course = "long-downs"}));
    const std::vector<double> wooded = fairway_shares(*load_world("downs", {.course = "thornwood"}));
    section.add(bounded("Thornwood: median share on the fairways", wooded[wooded.size() / 2], {0.1, 0.3, ""},
                        Basis::Fitted, 2));
    const std::vector<double> exposed = fairway_shares(*load_world("headland"));
    section.add(compared(
        "The headland, which stands high above the sea: least, median and greatest",
        fmt::format("{:.2f}, {:.2f}, {:.2f}", exposed.front(), exposed[exposed.size() / 2], exposed.back()),
        "", Basis::Independent));
}

} // namespace

Section wind_over_land() {
    Section section{
        "Wind over land",
        "A share is of the wind at the same height over open, level ground, and a speed-up is that share "
        "less 1. The hills' published figures are from Taylor and Lee's (1984) guidelines. The belt's are "
        "from Hogg (1965), whose trees' density we do not know, and the wood's is the foresters' rule of "
        "Albini and Baughman (1979). The fairways are sampled every 5 m, in winds from twelve directions."};
    add_hills(section);
    add_trees(section);
    add_courses(section);
    section.remarks = "The model was also compared with the wind on Askervein Hill on 3 October 1983 (Taylor "
                      "and Teunissen 1985, "
                      "1987). The hill's heights are not ours to ship, so no test repeats this: the figures "
                      "come from `updraft-sim "
                      "wind` on a grid of 257² heights, 15 m apart, with the wind from 210°. At 10 m over "
                      "the hilltop the speed-up "
                      "is 0.85, where 0.88 was measured. Its RMS error is 0.05 on the hilltop's profile from "
                      "3 to 34 m, 0.06 at the "
                      "six windward masts of line A, and 0.08 at the three in the lee. The upward angle's "
                      "error is 1.7° RMS, and "
                      "3.6° at most. The inner layer's depth and the limit on speed-up were chosen with this "
                      "hill in view, and the "
                      "lee's term was fitted to those three masts, so elsewhere in a lee expect errors of "
                      "0.2 or more. The measured "
                      "wind also turned by up to 25° round the hill, where the model's turns by 5°.";
    return section;
}

} // namespace updraft::validation
