#include "formats/link_code.hpp"
#include "match/computer.hpp"
#include "match/daily.hpp"
#include "match/round_code.hpp"
#include "match/score_sheet.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "support/scenes.hpp"

#include <updraft/files.hpp>

#include <algorithm>

namespace updraft::test {
namespace {

using match::Call;
using match::Match;

TEST_CASE("Nine holes make a short code that holds every score and lie") {
    Match played(match::on_day({.names = {"Somebody"}}, "2026-03-14"), load_world("valley"));
    while (const auto turn = played.turn())
        played.add({0, turn->stage, turn->throws_so_far < 2 ? Call::InPlay : Call::Holed,
                    glm::mix(turn->from_m, turn->target_m, 0.8), 1});
    const std::string code = match::round_code(match::shared_round(played, 0));
    CHECK(code.size() < 200);
    const match::SharedRound round = match::read_round_code(code);
    CHECK(round.world == "valley");
    const Match again(round.def, played.world());
    CHECK(again.air() == played.air());
    REQUIRE(again.ghost_rulings().size() == 27);
    for (std::size_t i = 0; i < 27; ++i)
        CHECK(glm::distance(again.ghost_rulings()[i].place_m, played.rulings()[i].place_m) < 0.36);

    CHECK_THROWS_WITH(match::read_round_code(code.substr(0, code.size() - 20)), mentions("cut off"));
    CHECK_THROWS_WITH(match::read_round_code(link_holding("\x07../home\x01x\x01x", LinkKind::Round)),
                      mentions("does not have"));
    CHECK_THROWS_WITH(Match(round.def, small_course()), mentions("ghost does not fit"));
}

TEST_CASE("A javelin's ghost keeps its centimetres") {
    Match played({.mode = &match::javelin()}, small_course());
    while (const auto turn = played.turn())
        played.add({0, turn->stage, Call::Fair, {100, 50}, 51.27 - turn->stage});
    const Match again(match::read_round_code(match::round_code(match::shared_round(played, 0))).def,
                      played.world());
    CHECK(again.ghost_rulings().at(0).score == 51.27);
}

TEST_CASE("A daily round's wind follows from its date alone") {
    const match::MatchDef day = match::on_day({.seed = 1}, "2026-03-14");
    CHECK(day == match::on_day({.seed = 2}, "2026-03-14"));
    CHECK(day.wind != match::on_day({}, "2026-03-15").wind);
    CHECK(day.wind.value().speed_mps == within(2.5, 3.5));
}

TEST_CASE("A round counts its fairways and greens and putts and marks its birdies and bogeys") {
    Match played({}, small_course());
    for (const match::Ruling& ruling : {match::Ruling{0, 0, Call::InPlay, {0, 14}, 1},
                                        {0, 0, Call::Holed, {0, 20}, 1},
                                        {0, 1, Call::OutOfBounds, {45, 25}, 2},
                                        {0, 1, Call::InPlay, {60, 45}, 1},
                                        {0, 1, Call::TapIn, {60, 51}, 2}})
        played.add(ruling);
    CHECK(match::golf().tallies(played, 0, Units::Metric) ==
          std::vector<match::Tally>{{"Fairways hit", 1, 2}, {"Greens reached", 1, 2}, {"Putts made", 1, 2}});
    const match::ScoreRow row =
        match::scorecard_of(match::golf(), match::sheet_of(played), Units::Metric).players.at(0);
    CHECK(row.cells.at(0).rings == 1);
    CHECK(row.cells.at(1).rings == -1);
    CHECK(row.total == "7 (E)");
}

} // namespace
} // namespace updraft::test
