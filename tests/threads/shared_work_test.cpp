#include "session/test_session.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <thread>

namespace updraft::test {
namespace {

// Has a helper finish each loop on another thread, before the caller can take any part of it.
struct OtherThreadJobs final : JobSystem {
    int thread_count() const override { return 2; }
    void submit(std::function<void()> job, Priority /*priority*/) override {
        std::thread(job).join();
        ++submitted;
    }

    int submitted = 0;
};

std::vector<glm::vec3> points_of(const Cloth& cloth) {
    std::vector<glm::vec3> points_m;
    for (int row = 0; row < cloth.def().rows; ++row)
        for (int column = 0; column < cloth.def().columns; ++column)
            points_m.push_back(cloth.position_m(column, row));
    return points_m;
}

// The points of a flag at each place, after half a second in gusts.
std::vector<std::vector<glm::vec3>> flags_after_gusts(const std::vector<double>& places_east_m,
                                                      JobSystem& jobs) {
    game::Sandbox sandbox(load_world("flat"), {.wind_mps = 6, .gust = 1}, jobs);
    // Only the nearest cloth would get particles.
    sandbox.cloth_system().set_wind_model({.uses_particles = false});
    for (const double east_m : places_east_m)
        sandbox.hang({{.foot_m = {east_m, 3, 0}, .columns = 8, .rows = 6}, {}});
    for (int tick = 0; tick < 120; ++tick) sandbox.tick({0, 0});
    std::vector<std::vector<glm::vec3>> flags;
    for (const game::HungCloth& hung : sandbox.cloth_system().cloths())
        flags.push_back(points_of(hung.cloth));
    return flags;
}

TEST_CASE("Every cloth on another thread moves as it would alone on this one") {
    const std::vector<double> places_east_m{0, 5, 10, 15};
    SerialJobs serial;
    std::vector<std::vector<glm::vec3>> alone;
    alone.reserve(places_east_m.size());
    for (const double east_m : places_east_m) alone.push_back(flags_after_gusts({east_m}, serial).at(0));
    REQUIRE(alone[0] != alone[1]);

    OtherThreadJobs elsewhere;
    CHECK(flags_after_gusts(places_east_m, elsewhere) == alone);
    CHECK(elsewhere.submitted == 120);
    CHECK(flags_after_gusts(places_east_m, test_jobs()) == alone);
}

TEST_CASE("The computer plans while the game runs and the player's keys cannot throw for it") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(match::Lineup{0, 1});
    played.run(match::StartMatch{&match::targets()});
    played.run(match::SwingInput{match::SwingInput::Kind::Grip});
    played.run(game::Press::Back);
    CHECK(played.session.stance().phase() == game::Phase::Aim);
    REQUIRE(eventually([&] {
        played.wait(0.1);
        return played.session.stance().phase() == game::Phase::Flight;
    }));
    played.run(game::Press::Next);
    CHECK(played.session.turns()->match().rulings().at(0).score >= 2);
}

} // namespace

} // namespace updraft::test
