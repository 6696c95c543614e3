// The season so far, and the way into its next event.
#include "formats/text.hpp"
#include "screens/wording.hpp"
#include "session/activities/menu/pages.hpp"
#include "session/panels/leaderboard.hpp"
#include "session/services.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace updraft::session {
namespace {

using match::Tour;

screens::Tile event_tile(const Form& form, const Tour& tour, int index) {
    const match::TourEvent& event = match::tour_events().at(index);
    if (index < tour.next_event()) {
        const match::EventResult& result = tour.results_of(tour.season())[index];
        return {
            .title = event.name,
            .detail = fmt::format(
                "You were {}, rated {}{}", match::golf().standing_words(result.over_par, Units::Metric),
                result.rating,
                result.place() <= Tour::disc_place ? ". You have its " + lower_case(event.prize.name) : ""),
            .figure = ordinal(result.place())};
    }
    screens::Tile tile{event.name, event.setting};
    if (std::ranges::count(tour.prize_events(), index) == 0)
        tile.detail += ". Prize: " + lower_case(event.prize.name);
    if (index > tour.next_event()) return tile;
    tile.press = form.sends(match::PlayTour());
    tile.is_lit = true;
    tile.figure = form.services().matches.records().begun_event() != nullptr ? "Go on" : "Play";
    return tile;
}

void bag_rows(Form& form, const Tour& tour) {
    form.readout("Your arm", form.speed(tour.arm_mps()));
    for (const std::shared_ptr<const Body>& disc : match::tour_discs(tour.prize_events()))
        form.readout(disc->def().name, screens::flight_number_words(*disc));
}

} // namespace

screens::Tile tour_tile(const Form& form, PageState& state) {
    const match::Records& records = form.services().matches.records();
    const Tour tour(records.tour);
    return {"Tour",
            records.tour.empty() ? "Win discs and a faster arm"
                                 : fmt::format("Next: {}", match::tour_events().at(tour.next_event()).name),
            [&state] { state.opened = tour_part; }};
}

void tour_page(Form& form) {
    const Tour tour(form.services().matches.records().tour);
    const std::optional<int> rating = form.services().matches.records().player_rating();
    form.page_title(
        fmt::format("{} tour, season {}", match::division_names.at(tour.division()), tour.season() + 1),
        rating ? fmt::format("Your rating is {}.", *rating) : "");
    screens::Tiles grid{.least_width = 210};
    for (int event = 0; event < match::event_count; ++event)
        grid.tiles.push_back(event_tile(form, tour, event));
    form.add(std::move(grid));
    form.text(fmt::format("The top {} of an event win its disc, and the top {} gain a faster arm. The top {} "
                          "of a season move up a division.",
                          Tour::disc_place, Tour::arm_place, Tour::arm_place));
    if (const int season = tour.next_event() > 0 ? tour.season() : tour.season() - 1; season >= 0)
        form.section(
            season == tour.season() ? "Standings" : "Last season", true,
            [&form, tour, season] { standings_rows(form, tour, season); },
            ": " + lower_case(place_words(tour.standings_of(season))));
    form.section(
        "Your tour bag", false, [&form, tour] { bag_rows(form, tour); },
        fmt::format(": {} discs, {}", 3 + tour.prize_events().size(), form.speed(tour.arm_mps())));
}

} // namespace updraft::session
