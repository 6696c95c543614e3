#include "core/geometry.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "world/tree_form.hpp"

#include <updraft/files.hpp>
#include <updraft/volley.hpp>

#include <algorithm>
#include <cmath>

namespace updraft::test {
namespace {

std::shared_ptr<const World> with_tree(Prop::Kind kind, const glm::dvec2& place_m, double size_m = 12) {
    return level_land(Surface::Grass, {.props = {{kind, place_m, size_m}}});
}

// Returns level drives at a crown that stands 6 m ahead, spread over 3 m each way.
std::vector<Landing> drives_into(const std::shared_ptr<const World>& world, double height_m) {
    const Throw base{
        .body = load_body("driver"), .release = {.speed_mps = 22, .spin_rpm = 950}, .surroundings = world};
    const glm::dvec2 tree_m = world->def().props.front().place_m;
    return Volley().fly(base, 100,
                        [&](std::size_t index, Throw& setup) {
                            const std::size_t row = index / 10;
                            setup.from_m =
                                tree_m + glm::dvec2(0.33 * (static_cast<double>(index % 10) - 4.5), -6);
                            setup.release.height_m = height_m + 0.33 * static_cast<double>(row);
                        },
                        {.until = Until::Rest});
}

TEST_CASE("Drives into a crown may miss its limbs or kick off them, and end in many places") {
    const auto [kind, height_m] = GENERATE(std::pair(Prop::Kind::Oak, 6.0), std::pair(Prop::Kind::Pine, 2.8));
    const auto world = with_tree(kind, {GENERATE(0.0, 7.0), 0});
    const std::vector<Landing> landings = drives_into(world, height_m);
    const auto count = [&](const auto& is_so) { return std::ranges::count_if(landings, is_so); };
    CHECK(count([](const Landing& landing) { return landing.surface == Surface::Wood; }) == within(35, 55));
    CHECK(count([](const Landing& landing) { return landing.end->north_m > 15; }) >= 10);
    CHECK(count([](const Landing& landing) { return landing.end->north_m < 7; }) >= 10);
    CHECK(count([](const Landing& landing) {
              return landing.surface == Surface::Wood && landing.end->east_m > 2;
          }) >= 2);
    CHECK(count([](const Landing& landing) {
              return landing.surface == Surface::Wood && landing.end->east_m < -2;
          }) >= 2);
    CHECK(count([](const Landing& landing) { return landing.outcome == Outcome::Timeout; }) == 0);
}

TEST_CASE("A tree's place alone fixes its limbs") {
    const std::vector<Landing> first = drives_into(with_tree(Prop::Kind::Oak, {3, 0}), 6);
    const auto with_neighbour = level_land(
        Surface::Grass, {.props = {{Prop::Kind::Oak, {3, 0}, 12}, {Prop::Kind::Pine, {3, -40}, 9}}});
    CHECK(drives_into(with_neighbour, 6) == first);
    const auto is_alike = [](const Landing& one, const Landing& other) {
        return one.surface == other.surface;
    };
    CHECK_FALSE(std::ranges::equal(drives_into(with_tree(Prop::Kind::Oak, {4, 0}), 6), first, is_alike));
}

TEST_CASE("A single throw meets the limbs just as a volley does") {
    const auto world = with_tree(Prop::Kind::Oak, {0, 6});
    const Throw base{
        .body = load_body("driver"), .release = {.speed_mps = 22, .spin_rpm = 950}, .surroundings = world};
    const auto raise = [](std::size_t index, Throw& setup) {
        setup.from_m.x = 1;
        setup.release.height_m = 5 + 0.2 * static_cast<double>(index);
    };
    const std::vector<Landing> landings = Volley().fly(base, 20, raise, {.until = Until::Rest});
    for (std::size_t index = 0; index < landings.size(); ++index) {
        Throw setup = base;
        raise(index, setup);
        CHECK(fly(setup).end == landings[index].end);
        CHECK(greatest_energy_gain_j(recorded(setup)) < 0.005);
    }
}

TEST_CASE("The index of a tree's limbs never misses one") {
    const TreeForm& form = form_of(GENERATE(TreeSpecies::Oak, TreeSpecies::Birch, TreeSpecies::Spruce));
    Random random(1);
    int touches = 0;
    int missed = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const glm::dvec3 centre{random.uniform(-0.6, 0.6), random.uniform(-0.6, 0.6), random.uniform(0, 1.1)};
        const double radius = random.uniform(0, 0.15);
        for (std::size_t index = 0; index < std::min(form.limbs().size(), TreeForm::most_solid_limbs);
             ++index) {
            const Limb& limb = form.limbs()[index];
            if (glm::distance(centre, nearest_on_segment(limb.root, limb.tip, centre)) > radius + limb.radius)
                continue;
            ++touches;
            missed += (form.limbs_within(radius, centre, ~TreeForm::LimbSet{0}) >> index & 1U) == 0 ? 1 : 0;
        }
    }
    CHECK(touches > 500);
    CHECK(missed == 0);
}

} // namespace
} // namespace updraft::test
