#include "book/advice.hpp"

#include "core/geometry.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace updraft::book {
namespace {

using analysis::degrees_text;
using analysis::percent_text;

double aside_deg(const PlannedShot& shot, const Hole& hole) {
    return std::remainder(
        shot.meant.release.heading_deg - heading_deg_of(hole.basket_m() - shot.meant.from_m), 360.0);
}

const char* side_word(double right) { return right > 0 ? "right" : "left"; }

std::string power_words(const Release& release, const Thrower& thrower) {
    const long percent = 5 * std::lround(20 * thrower.power_of(release));
    return percent >= 100 ? "full power" : fmt::format("{}% power", percent);
}

std::string bank_words(double hyzer_deg) {
    const double size_deg = std::abs(hyzer_deg);
    if (size_deg < 3.5) return "flat";
    const char* article = size_deg < 11    ? "a slight"
                          : size_deg >= 26 ? "a steep"
                          : hyzer_deg > 0  ? "a"
                                           : "an";
    return fmt::format("on {} {} ({})", article, hyzer_deg > 0 ? "hyzer" : "anhyzer", degrees_text(size_deg));
}

// The flight's heading is compared at its start, at its furthest toward the side that a fast disc turns to,
// and at its end.
std::string shape_words(const PlannedShot& shot) {
    if (shot.is_roller) return "lands on its edge and rolls";
    const Release& release = shot.meant.release;
    const double turn_side = spins_clockwise(release.style) ? 1 : -1;
    const Path& path_m = shot.path_m;
    double turned_deg = 0;
    double last_deg = 0;
    // The last two points are left out, since the disc may skip.
    for (std::size_t point = 1; point + 2 < path_m.size(); ++point) {
        last_deg =
            turn_side *
            std::remainder(heading_deg_of(path_m[point] - path_m[point - 1]) - release.heading_deg, 360.0);
        turned_deg = std::max(turned_deg, last_deg);
    }
    const double faded_deg = turned_deg - last_deg;
    if (turned_deg > 6)
        return faded_deg > 10
                   ? fmt::format("drifts {}, fades back {}", side_word(turn_side), side_word(-turn_side))
                   : fmt::format("bends {} all the way", side_word(turn_side));
    if (faded_deg < 10) return "flies straight";
    return fmt::format("{} {}", faded_deg < 35 ? "finishes gently" : "curves well to the",
                       side_word(-turn_side));
}

} // namespace

std::string grip_words(const PlannedShot& shot, const Thrower& thrower) {
    return fmt::format("{}, {}, {}", shot.meant.body->def().name,
                       analysis::style_text(shot.meant.release.style, shot.is_roller),
                       power_words(shot.meant.release, thrower));
}

std::string release_words(const PlannedShot& shot, const Hole& hole) {
    const Release& release = shot.meant.release;
    const double right_deg = aside_deg(shot, hole);
    const std::string aim =
        std::abs(right_deg) < 1.5
            ? "straight at"
            : fmt::format("{} {} of", degrees_text(std::abs(right_deg)), side_word(right_deg));
    const double launch_deg = release.launch_deg;
    const std::string launch = std::abs(launch_deg) < 1.5 ? "level"
                               : launch_deg < 0           ? degrees_text(-launch_deg) + " downward"
                                                          : fmt::format("{} ({} up)",
                                                              launch_deg < 7.5    ? "low"
                                                                        : launch_deg < 15.5 ? "at a normal height"
                                                                                            : "high",
                                                                        degrees_text(launch_deg));
    return fmt::format("Aim {} the basket. Release it {}, and throw it {}.", aim,
                       bank_words(release.hyzer_deg), launch);
}

std::string flight_words(const PlannedShot& shot, const Hole& hole, Units units) {
    const double left_m = glm::distance(shot.end_m, hole.basket_m());
    if (!shot.is_roller && shot.clean_m > 8 + 1.15 * glm::distance(shot.end_m, shot.meant.from_m))
        return fmt::format("It {}. A clean one goes about {}, but most hit something and leave about {}.",
                           shape_words(shot), length_text(shot.clean_m, units, 0),
                           length_text(left_m, units, 0));
    const std::string length = length_text(glm::distance(shot.end_m, shot.meant.from_m), units, 0);
    if (left_m < longest_putt_m)
        return fmt::format("It {}, and goes about {} to the green.", shape_words(shot), length);
    return fmt::format("It {}, and goes about {}, which leaves {}.", shape_words(shot), length,
                       length_text(left_m, units, 0));
}

LineNames names_of_lines(const Page& page, int par) {
    if (!page.other) return {"The plan", "", "There is no other line worth trying."};
    const HolePlays& plan = page.plan.played;
    const HolePlays& other = page.other->played;
    constexpr double noticed = 0.02;
    const double more_birdies = other.share_of(0, par - 1) - plan.share_of(0, par - 1);
    const double fewer_bogeys = other.share_of(0, par) - plan.share_of(0, par);
    const double cost = other.mean_throws() - plan.mean_throws();
    const std::string price = cost < 1.5 * std::hypot(plan.standard_error(), other.standard_error())
                                  ? "The two lines score about alike"
                                  : fmt::format("The second line costs {:.1f} of a throw on average", cost);
    const bool is_bolder = more_birdies > noticed;
    const bool is_safer = fewer_bogeys > noticed;
    if (is_bolder && is_safer)
        return {"The plan", "Just as good",
                "The two lines score within luck of each other, so take the one that you trust."};
    if (is_bolder)
        return {"The plan: the safe line", "The bold line",
                price + ". Take the bold one when you need a birdie."};
    if (is_safer)
        return {"The plan: the bold line", "The safe line",
                price + ". Take the safe one when a par will do."};
    return {"The plan", "The next best", price + ". The plan is both the safe line and the bold one."};
}

std::string wind_name(InOtherWind::Wind wind) {
    return std::array{"Calm", "Headwind", "Tailwind", "From the left", "From the right"}.at(
        static_cast<std::size_t>(wind));
}

std::string change_words(const Book& book, const Page& page, const InOtherWind& other) {
    const Thrower& thrower = book.request.thrower;
    const PlannedShot& usual = page.plan.shots.front();
    const Release& from = usual.meant.release;
    const Release& to = other.shot.meant.release;
    if (usual.meant.body != other.shot.meant.body || from.style != to.style ||
        usual.is_roller != other.shot.is_roller)
        return fmt::format("{}. {}", grip_words(other.shot, thrower),
                           release_words(other.shot, book.hole_of(page)));
    std::vector<std::string> changes;
    if (const double right_deg = std::remainder(to.heading_deg - from.heading_deg, 360.0);
        std::abs(right_deg) >= 2.5)
        changes.push_back(
            fmt::format("aimed {} further {}", degrees_text(std::abs(right_deg)), side_word(right_deg)));
    if (std::abs(to.hyzer_deg - from.hyzer_deg) >= 4) changes.push_back(bank_words(to.hyzer_deg));
    if (const double higher_deg = to.launch_deg - from.launch_deg; std::abs(higher_deg) >= 3)
        changes.push_back(degrees_text(std::abs(higher_deg)) + (higher_deg > 0 ? " higher" : " lower"));
    if (power_words(to, thrower) != power_words(from, thrower))
        changes.push_back("at " + power_words(to, thrower));
    return changes.empty() ? "Throw the same shot."
                           : fmt::format("Throw the same disc, {}.", joined(changes));
}

analysis::Report summary_of(const Book& book, Units units) {
    analysis::Report report{{{"Hole", "Length", "Par", "Expect", "Birdie", "Bogey", "From the tee"}}};
    int par = 0;
    for (const Page& page : book.pages) {
        const Hole& hole = book.hole_of(page);
        const HolePlays& played = page.plan.played;
        par += hole.par;
        report.table.push_back({fmt::to_string(page.hole + 1), length_text(hole.length_m(), units, 0),
                                fmt::to_string(hole.par), fmt::format("{:.1f}", played.mean_throws()),
                                percent_text(played.share_of(0, hole.par - 1)),
                                percent_text(1 - played.share_of(0, hole.par)),
                                grip_words(page.plan.shots.front(), book.request.thrower)});
    }
    report.findings = {fmt::format("The plan is for {}, {}.",
                                   analysis::thrower_text(book.request.thrower, units),
                                   analysis::wind_text(book.air, units)),
                       fmt::format("Expect {:.1f} throws on average, against a par of {}. That average is "
                                   "good to within about {:.1f}.",
                                   book.expected_throws(), par, 2 * book.standard_error())};
    return report;
}

} // namespace updraft::book
