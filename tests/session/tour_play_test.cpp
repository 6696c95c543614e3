// The tour as a player meets it.
#include "session/screen_reader.hpp"
#include "support/catch.hpp"

namespace updraft::test {
namespace {

TEST_CASE("A tour's event is resumed and counted once and its result is in the backup and its ghost") {
    const Scratch home;
    std::vector<match::Ruling> rulings;
    {
        TestSession first(home);
        first.run(match::PlayTour());
        CHECK(first.session.stance().bag().entries().size() == 3);
        first.run(game::SetParameter{&parameter("speed"), 30});
        first.play(1);
        CHECK(first.session.turns()->played()->aimed.release.speed_mps == 22);
        rulings = first.match()->rulings();
    }
    TestSession played(home);
    played.run(match::PlayTour());
    CHECK(played.match()->rulings() == rulings);
    while (!played.match()->score(0, 0)) played.play(1);
    CHECK_THAT(ScreenReader(played.session).words, mentions("  You: "));
    // The last hole waits for the field, so this needs no pause.
    played.play();
    played.run(game::Press::Next);
    REQUIRE(played.records().tour.size() == 1);
    const match::EventResult result = played.records().tour.front();
    CHECK(result.field_over_par.size() == 11);
    CHECK(result.over_par == played.match()->standing(0));
    CHECK(played.records().bests.empty());
    CHECK_THAT(ScreenReader(played.session).words,
               mentions(" of 12: ") && mentions("Rated " + std::to_string(result.rating)));
    CHECK_FALSE(ScreenReader(played.session).has("Play again"));
    click(played, {"The season"});
    CHECK_THAT(ScreenReader(played.session).words, mentions("approach disc Play"));

    const Scratch other;
    TestSession restored(other);
    const std::string backup = backed_up(played, home);
    for (const char* words : {"1 tour result", "Nothing was restored"}) {
        restored.run(session::RestoreBackup{backup});
        CHECK_THAT(restored.told("estored"), mentions(words));
    }
    CHECK(restored.records().tour == std::vector{result});
    restored.run(session::OpenLink{restored.records().history.at(0).code});
    CHECK(restored.match()->ability_of(0).top_speed_mps(*load_body("driver")) == 22);
    CHECK(match::peoples_bodies(*restored.match(), {}).size() == 3);
    CHECK(restored.session.turns()->ghost() != nullptr);
    CHECK(restored.session.turns()->ghost_marks().empty());
}

} // namespace
} // namespace updraft::test
