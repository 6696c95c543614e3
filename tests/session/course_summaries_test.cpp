// What the cards of courses and of past games show.
#include "scene/course_picture.hpp"
#include "session/own_course_session.hpp"
#include "support/scenes.hpp"

#include <filesystem>

namespace updraft::test {
namespace {

std::string card_words(const std::vector<match::ScoreRow>& rows) {
    std::string text;
    for (const match::ScoreRow& row : rows) {
        text += row.name + ":";
        for (const match::ScoreCell& cell : row.cells)
            text += " " + cell.text + std::string(std::max(cell.rings, 0), 'o');
        text += " = " + row.total + "\n";
    }
    return text;
}

TEST_CASE("A course's summary agrees with its scorecard and follows edits and renames") {
    const Scratch home;
    OwnCourseSession played(home);
    session::CourseSummaries& summaries = played.session.services().summaries;
    const auto summary_of = [&](const std::string& source) {
        summaries.want();
        played.session.wait_for_files();
        const std::vector<editor::ListedCourse>& courses = played.session.editor().courses();
        return summaries.find(*std::ranges::find(courses, source, &editor::ListedCourse::source));
    };
    const std::string file = played.add_hole(0, true);
    CHECK(summaries.find(played.own().at(0)) == nullptr);

    const session::CourseSummary* valley = summary_of("valley");
    REQUIRE(valley != nullptr);
    CHECK(valley->holes == 9);
    CHECK(valley->length_m == 742);
    const match::Match round({}, load_world("valley"));
    CHECK(valley->venue.is(match::venue_of(*round.world())));
    const std::vector<match::ScoreRow> rows =
        match::golf().heading_rows(match::sheet_of(round), Units::Imperial);
    CHECK(valley->length_words(Units::Imperial) == rows.at(1).total + " ft");
    CHECK(std::to_string(valley->par) == rows.at(2).total);
    CHECK(valley->picture->width == 2 * valley->picture->height);
    // Every basket is in view, and is ringed in yellow.
    const scene::MapView view = scene::view_of(round.world()->def(), 2);
    for (const Hole& hole : round.course().holes) {
        const glm::ivec2 at_px = view.share_of(hole.basket_m()) * glm::dvec2(384, 192) + glm::dvec2(2.3, 0);
        REQUIRE(glm::clamp(at_px, {4, 4}, {380, 188}) == at_px);
        CHECK(valley->picture->at(at_px.x, at_px.y).r > 200);
    }

    const std::shared_ptr<const Image> picture = summary_of(file)->picture;
    CHECK(summary_of(file)->picture == picture);
    played.add_hole(40, false);
    CHECK(summary_of(file)->length_m == 40);
    CHECK(summary_of(file)->picture->pixels != picture->pixels);
    played.run(session::RenameCourse{file, "Two holes"});
    CHECK(summary_of(file)->venue.name == "Two holes in Flat");

    home.write("courses/broken.toml", "kind = 'course'\nholes = 3");
    played.catch_up();
    CHECK(summary_of(home.path("courses/broken.toml")) == nullptr);
}

TEST_CASE("The history keeps the whole scorecard of every sport after its course has gone") {
    const match::Mode* mode = GENERATE(from_range(match::modes()));
    const Scratch home;
    TestSession played(home, small_course());
    played.run(session::ChangeSetting(&game::Settings::names, {"Åsa", "Bo", "", ""}));
    played.run(match::Lineup{2, 0});
    played.run(match::StartMatch{
        mode,
        mode == &match::golf() ? 0 : mode->stage_count(played.session.game().world().def().course) - 4});
    played.play();

    const match::Records stored = saves::Store(home.path(""), home.path("")).load_records();
    REQUIRE(stored.history.size() == 2);
    for (const Units units : {Units::Metric, Units::Imperial}) {
        const match::ScoreTable table = match::scorecard_of(stored.history[0], units);
        const match::ScoreTable live = match::scorecard_of(*mode, match::sheet_of(*played.match()), units);
        CHECK(table.headings == live.headings);
        CHECK(table.players == live.players);
        REQUIRE(table.players.size() == 2);
        CHECK(table.players[1].name == "Bo");
        CHECK_FALSE(table.players[1].cells.back().text.empty());
    }
}

TEST_CASE("A round of release 0.2 gives the scorecard that its code allows") {
    const Scratch home;
    std::filesystem::copy(UPDRAFT_TEST_DATA "/release-0.2/records.json", home.path(""));
    std::vector<match::PastRound> history = saves::Store(home.path(""), home.path("")).load_records().history;
    const match::ScoreTable golf = match::scorecard_of(history.at(1), Units::Metric);
    CHECK(card_words(golf.headings) == "Hole: 1 2 3 4 5 6 7 8 9 = Total\n");
    CHECK(card_words(golf.players) == "Åsa:        3 3 = 6 (-1)\n");
    CHECK_THAT(card_words(match::scorecard_of(history.at(0), Units::Metric).players),
               mentions(" 48.53o ") && mentions("= 48.53 m"));

    history.at(1).code.pop_back();
    CHECK(match::scorecard_of(history.at(1), Units::Metric).players.at(0).name == "Åsa");
}

} // namespace
} // namespace updraft::test
