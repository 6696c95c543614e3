// Disc golf, by stroke play.
#include "core/geometry.hpp"
#include "match/default_throws.hpp"
#include "match/mode.hpp"
#include "match/planner.hpp"
#include "world/basket.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace updraft::match {
namespace {

// A disc that lies this near the basket is dropped in, for one more throw.
constexpr double tap_in_m = 1.5;
// A hole is given up at this many throws over par.
constexpr int most_over_par = 5;

bool is_in_bounds(const World& world, const Hole& hole, const glm::dvec2& place_m) {
    return hole.distance_from_line_m(place_m) <= hole.bounds_m && world.surface(place_m) != Surface::Water;
}

// A metre back along its path from where the disc was last in bounds.
glm::dvec2 relief_m(const World& world, const Hole& hole, const Turn& turn, const FlightRecord& flight) {
    std::optional<glm::dvec2> crossing_m;
    for (std::size_t i = flight.samples.size(); i-- > 0;) {
        const glm::dvec2 place_m = flight.samples[i].state.position_m;
        if (!is_in_bounds(world, hole, place_m)) continue;
        if (!crossing_m) crossing_m = place_m;
        if (glm::distance(place_m, *crossing_m) >= 1) return place_m;
    }
    return turn.from_m;
}

struct Aim {
    glm::dvec2 place_m; // The next bend of the fairway, or the basket.
    double distance_m;  // To the basket, by way of the bends.
};

Aim aim_of(const Hole& hole, const glm::dvec2& from_m) {
    Aim aim{hole.basket_m(), glm::distance(from_m, hole.basket_m())};
    // A bend counts while it is still well ahead.
    const std::vector<glm::dvec2>& line_m = hole.line_m;
    double beyond_m = 0;
    for (std::size_t bend = line_m.size() - 2; bend > 0; --bend) {
        beyond_m += glm::distance(line_m[bend], line_m[bend + 1]);
        const glm::dvec2 approach = glm::dvec2(unit_or({line_m[bend] - line_m[bend - 1], 0}, up));
        if (glm::dot(line_m[bend] - from_m, approach) < 15) break;
        aim = {line_m[bend], glm::distance(from_m, line_m[bend]) + beyond_m};
    }
    return aim;
}

bool is_putt(const Turn& turn) { return glm::distance(turn.from_m, turn.target_m) < 14; }

// `target_m` is its distance ahead, and its height above the thrower's feet.
Release default_putt(const std::shared_ptr<const Body>& disc, Skill skill, const glm::dvec2& target_m) {
    const auto release_at = [&](double speed_mps) {
        return Release{.speed_mps = speed_mps,
                       .spin_rpm = disc->usual_spin_rpm(speed_mps),
                       .launch_deg = 10 + elevation_deg_of({target_m.x, 0, target_m.y}),
                       .height_m = 1.3};
    };
    return reaching(disc, top_speed_mps(skill, *disc), target_m.x, target_m.y + basket::chains_middle_m,
                    release_at);
}

// A disc fades when it is slow and turns when it is fast, so each speed gets the hyzer that lands it on its
// line.
Release default_drive(const std::shared_ptr<const Body>& disc, Skill skill, const glm::dvec2& target_m) {
    const auto release_at = [&](double speed_mps) {
        Release release = disc->def().release;
        release.speed_mps = speed_mps;
        release.spin_rpm = disc->usual_spin_rpm(speed_mps);
        release.launch_deg += elevation_deg_of({target_m.x, 0, target_m.y});
        release.hyzer_deg = bisect(-12, 20, 6, [&](double hyzer_deg) {
            release.hyzer_deg = hyzer_deg;
            return arrival_of(disc, release, target_m.y).east_m <= 0;
        });
        return release;
    };
    constexpr double slide_m = 1.5;
    return reaching(disc, top_speed_mps(skill, *disc), target_m.x - slide_m, target_m.y, release_at);
}

// A rule of thumb for the throws that it takes to hole out.
double throws_to_go(double distance_m) {
    const double putt_chance = 1 / (1 + std::pow(distance_m / 7, 2.5));
    return 2 - putt_chance + std::max(distance_m - 10, 0.0) / 70;
}

// The lowest score on the last hole goes first, and a tie leaves the order as it was (PDGA rule 802.02).
std::vector<int> teeing_order(const Match& match, int stage) {
    std::vector<int> order(match.def().players());
    std::iota(order.begin(), order.end(), 0);
    for (int played = match.def().first_stage; played < stage; ++played)
        std::ranges::stable_sort(order, {}, [&](int player) { return match.score_so_far(player, played); });
    return order;
}

std::string hole_score_name(int throws, int par) {
    static constexpr std::array names{"Albatross!", "Eagle!",       "Birdie!",     "Par",
                                      "Bogey",      "Double bogey", "Triple bogey"};
    if (throws == 1) return "Ace!";
    return std::abs(throws - par) <= 3 ? names.at(throws - par + 3)
                                       : fmt::format("{:+} to par", throws - par);
}

class Golf final : public Mode {
public:
    Golf()
        : Mode({.name = "golf",
                .title = "Disc golf",
                .stage_word = "Hole",
                .body_names = std::vector<std::string>{"putter", "midrange", "fairway", "driver",
                                                       "driver-overstable", "driver-understable"},
                .repeats_last_throw = false,
                .target_label_height_m = std::optional(2.4),
                .scorecard_columns = 9}) {}

    int stage_count(const Course& course) const override { return static_cast<int>(course.holes.size()); }

    std::optional<int> stage_at(const Course& course, const glm::dvec2& place_m) const override {
        for (int stage = 0; stage < stage_count(course); ++stage)
            if (glm::distance(place_m, course.holes[stage].tee_m()) < starting_reach_m) return stage;
        return std::nullopt;
    }

    const Hole* hole(const Course& course, int stage) const override { return &course.holes.at(stage); }
    const ThrowingLine* foul_line(const Course& /*course*/) const override { return nullptr; }

    Turn turn_of(const Match& match, int player, int stage) const override {
        const Hole& hole = match.course().holes.at(stage);
        const Ruling* last = match.last_ruling(player, stage);
        return {player, stage, last != nullptr ? last->place_m : hole.tee_m(), hole.basket_m(),
                static_cast<int>(match.score_so_far(player, stage))};
    }

    // Everyone tees off, in the order of the honour. Then the one who is farthest away throws.
    double turn_priority(const Match& match, const Turn& turn) const override {
        if (turn.throws_so_far > 0) return glm::distance(turn.from_m, turn.target_m);
        const std::vector<int> order = teeing_order(match, turn.stage);
        return 1e9 - static_cast<double>(std::ranges::find(order, turn.player) - order.begin());
    }

    Ruling judge(const Match& match, const Turn& turn, const FlightRecord& flight) const override {
        const World& world = *match.world();
        const Hole& hole = match.course().holes.at(turn.stage);
        Ruling ruling{turn.player, turn.stage, Call::InPlay, flight.samples.back().state.position_m, 1};
        const bool is_near = glm::distance(ruling.place_m, hole.basket_m()) < tap_in_m;
        if (is_near && flight.result.outcome == Outcome::Holed) {
            ruling.call = Call::Holed;
        } else if (flight.result.outcome == Outcome::Water || !is_in_bounds(world, hole, ruling.place_m)) {
            ruling.call = flight.result.outcome == Outcome::Water ? Call::Water : Call::OutOfBounds;
            ruling.place_m = relief_m(world, hole, turn, flight);
            ruling.score = 2;
        } else if (is_near) {
            ruling.call = Call::TapIn;
            ruling.score = 2;
        }
        ruling.place_m = world.standing_room_m(ruling.place_m, 0.5);

        const int throws_left = hole.par + most_over_par - turn.throws_so_far;
        if (!ruling.ends_stage() && ruling.score + 1 >= throws_left) {
            ruling.call = Call::PickedUp;
            ruling.score = throws_left;
        }
        return ruling;
    }

    // Throws over par.
    double standing(const Match& match, int player) const override {
        double total = 0;
        for (int stage = 0; stage < match.stage_count(); ++stage)
            if (const std::optional<double> throws = match.score(player, stage))
                total += *throws - match.course().holes[stage].par;
        return total;
    }

    std::vector<double> merit(const Match& match, int player) const override {
        return {-standing(match, player)};
    }
    bool beats(double standing, std::optional<double> best) const override {
        return !best || standing < *best;
    }

    // The slowest disc that gets there. A metre of climb costs about two of distance, and a drop gives them
    // back.
    std::size_t suitable_body(const Match& match, const Turn& turn) const override {
        const double distance_m = aim_of(match.course().holes.at(turn.stage), turn.from_m).distance_m +
                                  2 * rise_m(match, turn.from_m, turn.target_m);
        return std::ranges::count_if(std::array{35, 60, 80},
                                     [&](int reach_m) { return distance_m > reach_m; });
    }

    Release default_release(const Match& match, const Turn& turn,
                            const std::shared_ptr<const Body>& body) const override {
        const Aim aim = aim_of(match.course().holes.at(turn.stage), turn.from_m);
        const double slope =
            rise_m(match, turn.from_m, aim.place_m) / std::max(glm::distance(aim.place_m, turn.from_m), 1.0);
        // The slope to a near bend is carried on to the basket, so a cliff must not count in full.
        const glm::dvec2 target_m(aim.distance_m, std::clamp(slope, -2.0, 2.0) * aim.distance_m);
        Release release = (is_putt(turn) ? default_putt : default_drive)(body, match.def().skill, target_m);
        release.heading_deg = heading_deg_of(aim.place_m - turn.from_m);
        return release;
    }

    Release opening_release(const Match& /*match*/, Release release) const override { return release; }

    void propose_throws(const Match& match, const Turn& turn, Planner& planner) const override {
        if (is_putt(turn)) {
            const Goal chains{.target_m = turn.target_m - turn.from_m,
                              .target_up_m =
                                  rise_m(match, turn.from_m, turn.target_m) + basket::chains_middle_m,
                              .effort = 0.15};
            planner.add_solutions(planner.add_default(Style::RightBackhand), chains, 20,
                                  Planner::Steps::Real);
            return;
        }
        for (const Style style : {Style::RightBackhand, Style::RightForehand})
            planner.add_throws_to_target(planner.add_default(style));
    }

    double cost_of(const Match& match, const Turn& turn, const Ruling& ruling) const override {
        if (ruling.call == Call::PickedUp)
            return ruling.score + throws_to_go(glm::distance(ruling.place_m, turn.target_m));
        if (ruling.ends_stage()) return ruling.score;
        return ruling.score +
               throws_to_go(aim_of(match.course().holes.at(turn.stage), ruling.place_m).distance_m);
    }

    Announcement turn_words(const Match& match, const Turn& turn) const override {
        const Hole& hole = match.course().holes.at(turn.stage);
        return {fmt::format("{}  {}", turn.stage + 1, hole.name),
                fmt::format("throw {}, par {}", turn.throws_so_far + 1, hole.par)};
    }

    Announcement ruling_words(const Match& match, const Turn& turn, const Ruling& ruling,
                              Units units) const override {
        const int throws = turn.throws_so_far + static_cast<int>(ruling.score);
        if (ruling.call == Call::InPlay)
            return {length_text(glm::distance(ruling.place_m, turn.target_m), units, 1) + " to go", ""};
        if (ruling.call == Call::PickedUp) return {"Picked up", fmt::format("The hole counts {}", throws)};
        if (!ruling.ends_stage())
            return {ruling.call == Call::Water ? "In the water" : "Out of bounds",
                    "One penalty throw; play on from where it went out"};
        return {hole_score_name(throws, match.course().holes.at(turn.stage).par),
                fmt::format("{} for {}",
                            ruling.call == Call::Holed ? "In the basket" : "Near enough to drop in", throws)};
    }

    std::string standing_words(double standing, Units /*units*/) const override {
        return standing == 0 ? "even" : fmt::format("{:+}", standing);
    }

    std::string score_words(double score, const Ruling& /*last*/, Units /*units*/) const override {
        return fmt::to_string(score);
    }

    std::string tip(const Match& match, const Turn& turn) const override {
        if (turn.throws_so_far == 0) return match.course().holes.at(turn.stage).tip;
        if (turn.stage != match.def().first_stage) return "";
        return "This throw would suit still air. Allow for the wind: a headwind turns a disc over.";
    }

private:
    static double rise_m(const Match& match, const glm::dvec2& from_m, const glm::dvec2& to_m) {
        return match.world()->height_m(to_m) - match.world()->height_m(from_m);
    }
};

} // namespace

const Mode& golf() {
    static const Golf mode;
    return mode;
}

} // namespace updraft::match
