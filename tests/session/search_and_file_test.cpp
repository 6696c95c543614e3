// Opening a saved throw's file, stopping a search, and reading a paused flight.
#include "formats/flight_plots.hpp"
#include "session/test_session.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <algorithm>
#include <filesystem>

namespace updraft::test {
namespace {

using game::Press;

TEST_CASE("A saved throw's file opens and Delete leaves a file from elsewhere alone") {
    const Scratch home;
    const std::string file =
        home.write("sent.json", contents(UPDRAFT_TEST_DATA "/format-1/throws/putt.json"));
    TestSession played(home);
    played.run(session::OpenFile{file});
    REQUIRE(played.session.snapshot().replay);
    played.run(lab::OnThrow{lab::OnThrow::Verb::Remove});
    CHECK(played.throws().empty());
    CHECK(std::filesystem::exists(file));

    played.run(session::OpenFile{file});
    played.run(session::Shortcut::Keep);
    played.run(session::OpenFile{played.throws().at(0).file.string()});
    CHECK(played.throws().size() == 1);
    played.run(session::OpenFile{UPDRAFT_TEST_DATA "/format-1/settings.json"});
    CHECK_THAT(played.told("kind"), mentions("'settings', and not 'throw'"));
}

TEST_CASE("A search shows where and how far its target is and Back stops it") {
    const Scratch home;
    TestSession played(home);
    played.press(Press::Next);
    played.run(lab::FindThrow{glm::dvec2(0, 400)});
    const scene::Scene scene = played.draw(0);
    CHECK(std::ranges::count(scene.labels, "400 m away: searching", &scene::Label::text) == 1);
    played.run(Press::Back);
    CHECK_FALSE(played.session.lab().advisor.finding());
    CHECK(played.session.game().phase() == game::Phase::Aim);
}

TEST_CASE("Each arrow of a paused drive has a label that is clear of the others") {
    const Scratch home;
    TestSession played(home);
    played.press(Press::Next, 3);
    played.run(session::Shortcut::Pause);
    played.run(lab::OnReplay{lab::OnReplay::Verb::Seek, GENERATE(0.5, 2.5, 4.0)});
    const glm::vec2 size_px(1280, 720);
    const scene::Scene scene = played.draw(1, size_px);
    std::vector<glm::vec2> places_px;
    for (const char* name : {"Velocity", "Lift", "Drag", "Weight", "Spin axis"}) {
        const auto label = std::ranges::find(scene.labels, name, &scene::Label::text);
        REQUIRE(label != scene.labels.end());
        for (const glm::vec2& other_px : places_px)
            CHECK(
                glm::any(glm::greaterThan(glm::abs(label->screen * size_px - other_px), glm::vec2(80, 24))));
        places_px.push_back(label->screen * size_px);
    }
}

TEST_CASE("The chosen throw sets a plot's scale") {
    const auto flight_of = [](const char* body) {
        return NamedFlight{"", std::make_shared<const FlightRecord>(recorded(usual_throw(body)))};
    };
    const std::vector<NamedFlight> flights{flight_of("javelin"), flight_of("driver")};
    const Chart both = flight_chart(Plot::PitchMoment, flights, Units::Metric);
    const Axis alone = axes_of({.series = {both.series[1]}}, {300, 100}).second;
    CHECK(axes_of(both, {300, 100}).second.step > 2 * alone.step);
    CHECK(axes_for(both, 1, {300, 100}).second.high == alone.high);
}

} // namespace
} // namespace updraft::test
