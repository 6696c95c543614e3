#include "session/panels/match_cards.hpp"

#include "core/geometry.hpp"
#include "screens/wording.hpp"
#include "session/panels/maps.hpp"
#include "session/panels/status_card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace updraft::session {
namespace {

using match::TurnController;
using screens::player_ink;

game::Tolerance tolerance_in(const TurnController& turns) {
    const game::BagEntry& held = turns.stance().in_hand();
    return game::tolerance_of(turns.match().skill_of(turns.turn().player), *held.body,
                              held.release.speed_mps);
}

// The ruling gives the result, which is measured in another way, so these rows show only how the throw
// strayed.
void played_rows(Form& form, const TurnController& turns) {
    const match::PlayedThrow& played = turns.played().value();
    const Flight& flight = turns.stance().sandbox().throws().back().flight;
    form.readout(played.thrown.body->def().name,
                 flight.ended() ? "" : form.length(flight.result().end.distance_m(), 0), text_colour);
    form.add(screens::Readout{.value = "Thrown", .earlier = "Aimed"});
    for (const char* name : {"speed", "heading", "launch", "hyzer", "wobble", "sideslip"}) {
        const Parameter& entry = parameter(name);
        const double error = std::abs(entry.get(played.thrown) - entry.get(played.aimed));
        if (!entry.applies_to(*played.aimed.body) || (form.display().is_compact() && error < 0.3)) continue;
        const auto words = [&](const Throw& setup) {
            return entry.name == "speed" ? form.speed(entry.get(setup)) : angle_text(entry.get(setup));
        };
        form.add(screens::Readout{std::string(entry.label), words(played.thrown), muted_colour,
                                  error < 1 ? text_colour : accent_colour, words(played.aimed)});
    }
}

void power_rows(Form& form, const TurnController& turns) {
    const game::BagEntry& held = turns.stance().in_hand();
    const Skill skill = turns.match().skill_of(turns.turn().player);
    form.readout("Power",
                 fmt::format("{:.0f}%", 100 * held.release.speed_mps / top_speed_mps(skill, *held.body)));
    if (turns.person() != nullptr && turns.person()->takes_swing())
        form.readout("Window", fmt::format("±{:.0f} ms", 1000 * tolerance_in(turns).timing_s));
    else
        form.readout(
            "Scatter",
            fmt::format("±{:.1f}°", spread_of(skill, *held.body, held.release.speed_mps).heading_deg));
}

void thrower_rows(Form& form, const TurnController& turns) {
    const game::Stance& stance = turns.stance();
    phase_row(form, stance.phase());
    wind_rows(form, stance.wind_here_mps(), stance.sandbox().wind().air());
    if (turns.played()) {
        played_rows(form, turns);
        return;
    }
    form.title(stance.in_hand().body->def().name);
    if (const std::string numbers = screens::flight_number_words(*stance.in_hand().body); !numbers.empty())
        form.text(numbers);
    if (stance.is_aiming()) aim_rows(form, stance);
    if (stance.phase() == game::Phase::Power) power_rows(form, turns);
    cloth_warning_row(form, stance);
}

void target_rows(Form& form, const TurnController& turns) {
    const game::Stance& stance = turns.stance();
    const glm::dvec2& target_m = turns.turn().target_m;
    const glm::dvec2& from_m = stance.player().place_m;
    if (const ThrowingLine* line = turns.foul_line()) {
        const double room_m = -line->ahead_and_right_m(from_m).x;
        form.readout(room_m > 0 ? "Behind the line" : "Over the line", form.length(std::abs(room_m)));
    } else {
        const double rise_m = stance.world().height_m(target_m) - stance.world().height_m(from_m);
        form.readout("Distance", form.length(glm::distance(from_m, target_m)));
        form.readout(rise_m < 0 ? "Downhill" : "Uphill", form.length(std::abs(rise_m)));
    }
    if (form.display().is_compact()) return; // There is no room to repeat what the wind's dial shows.
    const glm::dvec3 ahead = direction_of(heading_deg_of(target_m - from_m));
    const double behind_mps = glm::dot(stance.wind_here_mps(), ahead);
    const double rightward_mps = glm::dot(stance.wind_here_mps(), glm::cross(ahead, up));
    form.readout(behind_mps > 0 ? "Tailwind" : "Headwind", form.speed(std::abs(behind_mps)));
    form.readout(rightward_mps > 0 ? "From the left" : "From the right", form.speed(std::abs(rightward_mps)));
}

void turn_rows(Form& form, const TurnController& turns) {
    const match::Match& match = turns.match();
    const match::Turn& turn = turns.turn();
    const match::Announcement words = match.mode().turn_words(match, turn);
    const auto standing = [&](int player) {
        return match.mode().standing_words(match.standing(player), form.settings().units);
    };
    const bool shows_standings = turn.stage > match.def().first_stage && !form.display().is_compact();
    form.title(words.headline, accent_colour);
    form.readout(match.player_name(turn.player), words.detail, player_ink(turn.player));
    if (shows_standings) form.readout("So far", standing(turn.player));
    if (!turns.played()) target_rows(form, turns);
    for (int player = 0; player < match.def().players() && shows_standings; ++player)
        if (player != turn.player)
            form.readout(match.player_name(player), standing(player), player_ink(player));
    if (turns.hole() != nullptr && card_has_map(form.display()))
        form.add(hole_map(turns, screens::card_width));
}

void ruling_rows(Form& form, const TurnController& turns) {
    constexpr screens::Ink aimed_colour = screens::rgb(140, 217, 255);
    const match::Match& match = turns.match();
    const match::Turn& turn = turns.turn();
    const Units units = form.settings().units;
    const match::Announcement verdict = match.mode().ruling_words(match, turn, turns.ruling().value(), units);
    if (match.def().players() > 1) centred_row(form, match.player_name(turn.player), player_ink(turn.player));
    centred_row(form, verdict.headline, accent_colour, Font::Large);
    centred_row(form, verdict.detail, text_colour);
    if (turns.review())
        centred_row(form, match::cost_words(match, turn, *turns.ruling(), *turns.review(), units),
                    aimed_colour);
    if (const std::optional<match::Turn> next = match.turn(); next && next->stage == turn.stage) return;
    form.separator();
    form.add(scorecard(turns, units));
}

} // namespace

void centred_row(Form& form, std::string words, screens::Ink ink, Font font) {
    if (!words.empty()) form.add(screens::Text{std::move(words), ink, font, true});
}

// In a compact window the turn's card goes to the right if there is room, and a ruling takes the place of
// both cards.
void add_match_cards(Form& form, screens::Screen& screen, const TurnController& turns,
                     const Callback<>& final_rows) {
    using enum screens::Card::Place;
    const screens::Display& display = form.display();
    if (!turns.ruling() || !display.is_compact()) {
        screen.cards.push_back({"status", form.collect([&] { thrower_rows(form, turns); })});
        screen.cards.push_back({"turn", form.collect([&] { turn_rows(form, turns); }),
                                display.is_compact() && !display.is_narrow() ? TopRight : Left});
    }
    if (!turns.ruling()) return;
    const bool is_final = !turns.match().turn();
    screen.cards.push_back({"ruling", form.collect([&] {
                                ruling_rows(form, turns);
                                if (is_final) final_rows();
                            }),
                            Middle, is_final});
}

screens::Scorecard scorecard(const TurnController& turns, Units units) {
    const match::Match& match = turns.match();
    const match::ModeTraits& traits = match.mode().traits;
    const int columns = traits.scorecard_columns;
    screens::Scorecard card{match.mode().score_headings(match, units),
                            {},
                            columns,
                            match.def().first_stage / columns * columns,
                            turns.turn().stage / traits.stages_per_column};
    for (int player = 0; player < match.def().players(); ++player)
        card.players.emplace_back(match.mode().score_row(match, player, units)).name =
            match.player_name(player);
    return card;
}

screens::SwingGauge swing_gauge(const TurnController& turns) {
    const match::PersonSeat* person = turns.person();
    const game::Stance& stance = turns.stance();
    // The gauge stays for a moment after the throw, to show how that went.
    const bool lingers = turns.played() && turns.played()->swing &&
                         stance.sandbox().throws().back().age_s < 1.5 && !turns.ruling();
    if (person == nullptr || !(lingers || (person->takes_swing() && stance.phase() == game::Phase::Power)))
        return {};

    const match::SwingReader& swing = person->swing();
    const game::Tolerance allowed = tolerance_in(turns);
    screens::SwingGauge gauge;
    if (lingers ? swing.push().size() > 1 : swing.is_stroke()) gauge.stroke = {allowed.length, swing.push()};
    if (gauge.stroke && !person->run_up()) return gauge;
    // A run-up's bar shows the ground that is covered, so its needle speeds up as the runner does.
    const double mark_s = person->swing_mark_s();
    const auto share_at = [&](double time_s) {
        return static_cast<float>(std::min(std::pow(time_s / mark_s, person->run_up() ? 2 : 1) / 1.3, 1.0));
    };
    gauge.timing = {share_at(swing.is_under_way() || lingers ? swing.elapsed_s() : 0), share_at(mark_s)};
    if (!gauge.stroke)
        gauge.timing->window = {share_at(mark_s - allowed.timing_s), share_at(mark_s + allowed.timing_s)};
    if (person->run_up()) gauge.timing->foul = share_at(match::RunUp::foul_s());
    return gauge;
}

std::string match_tip(const Form& form, const TurnController& turns) {
    const match::Match& match = turns.match();
    const match::PersonSeat* person = turns.person();
    if (turns.played()) return "";
    if (person == nullptr)
        return match.player_name(turns.turn().player) + (turns.is_planning() ? " is thinking" : " is aiming");
    if (person->swing().is_under_way())
        return person->swing().is_stroke() ? "Down to the mark, then straight up" : "";
    if (!person->takes_swing() || turns.stance().phase() != game::Phase::Power)
        return match.mode().tip(match, turns.turn());
    const std::string key = form.display().is_touched ? "the button" : form.key(game::Press::Next);
    const char* drag = form.display().is_touched ? "drag" : "drag the mouse";
    if (person->run_up())
        return fmt::format(
            "Hold {} to run, and let go on the mark. Or {} down to run, and flick it up on the mark.", key,
            drag);
    return fmt::format("Hold {} and let go on the mark. Or {} down to the mark, and flick it straight up.",
                       key, drag);
}

} // namespace updraft::session
