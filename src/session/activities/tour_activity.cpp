#include "session/activities/tour_activity.hpp"

#include "formats/text.hpp"
#include "match/tour/field.hpp"
#include "session/activities/activities.hpp"
#include "session/activities/menu/pages.hpp"
#include "session/panels/leaderboard.hpp"
#include "session/panels/match_display.hpp"
#include "session/panels/result_card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace updraft::session {
namespace {

std::string missed_prize_words(const std::vector<match::Placing>& board, const match::TourEvent& event) {
    const int gap = match::players_placing(board).score - board.at(match::Tour::disc_place - 1).score;
    return fmt::format("You missed the {} by {} throw{}. It is on offer again next season.",
                       lower_case(event.prize.name), gap, gap == 1 ? "" : "s");
}

} // namespace

TourActivity::TourActivity(Services& services, match::Match match)
    : MatchActivity(services, std::move(match)), before_(services.matches.records().tour),
      rival_(services.jobs) {
    if (!turns().match().rulings().empty()) return;
    const match::TourEvent& event = match::tour_events().at(entry().event);
    const bool has_prize = std::ranges::count(before_.prize_events(), entry().event) > 0;
    services.messages.notice(
        fmt::format("{}. {}, against {} rivals.{}", event.name, event.setting, match::rivals.size(),
                    has_prize ? "" : fmt::format(" The top {} win a disc.", match::Tour::disc_place)));
}

bool TourActivity::waits_for_field() const {
    return !has_whole_field() && turns().turn().stage + 1 == turns().match().stage_count();
}

void TourActivity::take(const Command& input) {
    const bool may_throw = is(input, game::Press::Next, Shortcut::Throw) || is_any<match::SwingInput>(input);
    if (may_throw && waits_for_field()) return;
    const bool was_over = turns().is_over();
    MatchActivity::take(input);
    constexpr int podium = 3;
    if (!was_over && turns().is_over() &&
        match::players_placing(match::leaderboard_of(turns().match())).place <= podium)
        services().events.emplace_back(game::Noise{game::Noise::Kind::Cheer, {}, 0});
}

void TourActivity::update(double frame_s) {
    if (std::optional<std::vector<int>> throws = rival_.poll()) turns_to_play().add_rival(std::move(*throws));
    if (!has_whole_field() && !rival_.is_busy())
        rival_.queue([event = turns().match()](JobSystem& jobs, const std::atomic<bool>& stop) {
            return match::play_next_rival(jobs, event, {&stop});
        });
    MatchActivity::update(frame_s);
}

void TourActivity::describe(screens::Screen& screen) {
    MatchActivity::describe(screen);
    if (turns().is_over() || shows_highlight()) return;
    if (waits_for_field()) screen.tip = "The last cards of the field are coming in";
    const match::Match& match = turns().match();
    if (!match.score(0, 0)) return;
    Form& form = services().form;
    const std::vector<match::Placing> board = match::leaderboard_of(match);
    const std::string place =
        place_words(board) + (has_whole_field() ? fmt::format(" of {}", board.size()) : ", as cards come in");
    // The place goes under the score, which a phone then shows with no more room.
    if (screen.figures.back().caption == "so far") screen.figures.back().caption = place_words(board);
    const auto ruling = std::ranges::find(screen.cards, screens::Card::Place::Middle, &screens::Card::place);
    if (form.display().size.x >= 900 && form.display().size.y > 600) {
        screen.cards.push_back({"leaderboard", form.collect([&] {
                                    form.title(place);
                                    leaderboard_rows(form, match, 6);
                                })});
    } else if (ruling != screen.cards.end() && turns().ruling().value().ends_stage()) {
        const int behind = match::players_placing(board).score - board.front().score;
        ruling->rows.emplace_back(
            screens::Text{behind > 0 ? fmt::format("{}, {} off the lead", place, behind) : place,
                          accent_colour, Font::Bold, true});
    }
}

void TourActivity::prize_rows(Form& form) const {
    const match::Tour now(services().matches.records().tour);
    const match::TourEvent& event = match::tour_events().at(entry().event);
    if (now.prize_events() != before_.prize_events())
        form.centred(fmt::format("You win a new disc: {}. {}.", event.prize.name, event.prize_use),
                     accent_colour);
    else if (std::ranges::count(now.prize_events(), entry().event) == 0)
        form.centred(missed_prize_words(match::leaderboard_of(turns().match()), event), muted_colour);
    if (now.arm_mps() > before_.arm_mps())
        form.centred(fmt::format("Your arm is now faster: {}.", form.speed(now.arm_mps())), accent_colour);
    const std::vector<match::Placing> standings = now.standings_of(entry().season);
    if (now.season() == before_.season()) {
        form.centred(fmt::format("In the season: {}, on {}.", lower_case(place_words(standings)),
                                 points_words(match::players_placing(standings).score)),
                     muted_colour);
        return;
    }
    form.centred(fmt::format("The season is over. Your place in it: {}.", lower_case(place_words(standings))),
                 text_colour, Font::Bold);
    if (now.division() > before_.division())
        form.centred(fmt::format("You move up to the {} division.", match::division_names.at(now.division())),
                     accent_colour);
}

void TourActivity::headline_rows(Form& form) const {
    const match::Match& match = turns().match();
    const std::vector<match::Placing> board = match::leaderboard_of(match);
    if (match::players_placing(board).place == 1)
        form.centred(fmt::format("You win the {}!", match.course().name), accent_colour, Font::Heading);
    form.centred(fmt::format("{} of {}: {}", place_words(board), board.size(), standing_of(form, match, 0)),
                 text_colour, form.display().is_compact() ? Font::Heading : Font::Large);
    rating_row(form, match::rating_of_round(match, 0), true);
    prize_rows(form);
    leaderboard_rows(form, match, 4);
    form.separator();
}

// An event cannot be played again.
std::vector<screens::Button> TourActivity::ways_on() const {
    std::vector<screens::Button> buttons = MatchActivity::ways_on();
    buttons.front() = {"The season", [this] { open_menu(services(), tour_part); }, true};
    buttons.back().is_lit = false;
    return buttons;
}

} // namespace updraft::session
