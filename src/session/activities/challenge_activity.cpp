#include "session/activities/challenge_activity.hpp"

#include "formats/link_code.hpp"
#include "formats/names.hpp"
#include "match/challenges/results.hpp"
#include "scene/palette.hpp"
#include "session/panels/sharing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace updraft::session {
namespace {

using game::Control;
using game::Press;
using match::Challenge;
using match::Medal;

std::string words_for_thumbs(Challenge::Teaches lesson) {
    constexpr std::array words{"",
                               "Drag to aim, and set the power with the slider.",
                               "Slide sideways in the outline to tilt the disc, and drag above it to aim.",
                               "Tap the button beside the discs to change your grip.",
                               "Tap a disc to take it.",
                               "Drag upward to raise the ring."};
    return words.at(static_cast<std::size_t>(lesson));
}

std::string words_for_keys(const Form& form, Challenge::Teaches lesson) {
    const auto pair = [&](screens::Action one, screens::Action other) {
        return form.key(one) == form.key(other) ? form.key(one) : form.key(one) + " and " + form.key(other);
    };
    const std::string aim = "Aim with " + pair(Control::TurnLeft, Control::TurnRight);
    const std::array<std::string, 6> words{
        "",
        aim + (form.frontend().pad_buttons ? "" : ", and set the power with the wheel or the slider") +
            ". Then press " + form.key(Press::Next) + ".",
        fmt::format("{}, and tilt with {}.", aim, pair(Control::Left, Control::Right)),
        fmt::format("Press {} to change your grip.", form.key(Press::Again)),
        fmt::format("Change your disc with {}, and aim higher or lower with {}.",
                    pair(Press::PreviousBody, Press::NextBody), pair(Control::Forward, Control::Back)),
        fmt::format("Raise the ring with {}.", form.key(Control::Forward))};
    return words.at(static_cast<std::size_t>(lesson));
}

} // namespace

screens::Ink medal_ink(Medal medal) {
    return medal == Medal::None ? text_colour
                                : screens::to_ink(scene::medal_colour(static_cast<std::size_t>(medal) - 1));
}

Medal ChallengeActivity::medal_won() const { return services().matches.records().medal_of(challenge()); }

match::SharedChallenge ChallengeActivity::next_on_offer() const {
    if (!turns().ruling() || !turns().ruling()->ends_stage() || challenge().number == 0 ||
        medal_won() == Medal::None)
        return nullptr;
    const std::vector<match::SharedChallenge>& all = match::shipped_challenges();
    const auto next = std::ranges::upper_bound(all, challenge().number, {}, &Challenge::number);
    return next != all.end() ? *next : nullptr;
}

// A throw that is still in the air counts, even if the player has already given up on it.
void ChallengeActivity::take(const Command& input) {
    if (is(input, Press::Again) && turns().played()) {
        services().land_throws();
        turns_to_play().take(Press::Next);
        since_retry_s_ = 0;
    } else if (is(input, Press::Again) && since_retry_s_ < 0.4) {
        // The same key changes the grip, which a double press must not do.
    } else if (const match::SharedChallenge next = next_on_offer();
               next && is(input, Shortcut::Play, Shortcut::Start)) {
        services().send(match::PlayChallenge{next});
    } else if (is(input, Shortcut::CopyLink)) {
        copy_challenge(services().form, challenge().link);
    } else {
        MatchActivity::take(input);
    }
}

// A challenge has nothing to lose, so another may take its place.
void ChallengeActivity::handle(const Command& request) {
    if (const auto* open = as<OpenLink>(request); open != nullptr && is_link(open->text, LinkKind::Challenge))
        below().handle(request);
    else
        MatchActivity::handle(request);
}

void ChallengeActivity::note(const game::ThrowEnded& ended) {
    MatchActivity::note(ended);
    has_struck_cloth_ = !ended.pushes.empty();
    const std::optional<double> result = match::result_of_attempt(turns().match(), turns().turn().stage);
    if (result && challenge().medal_for(*result) == Medal::Gold && !shows_highlight())
        services().events.emplace_back(game::Noise{game::Noise::Kind::Cheer, {}, 0});
}

// Every attempt meets whole cloth.
void ChallengeActivity::update(double frame_s) {
    MatchActivity::update(frame_s);
    since_retry_s_ += frame_s;
    if (turns().played() || !std::exchange(has_struck_cloth_, false)) return;
    game::Sandbox& sandbox = stance().sandbox();
    sandbox.clear_throws();
    for (std::size_t cloth = 0; cloth < sandbox.cloth_system().cloths().size(); ++cloth)
        sandbox.cloth_system().mend(cloth);
}

scene::Snapshot ChallengeActivity::snapshot(double blend) const {
    scene::Snapshot now = MatchActivity::snapshot(blend);
    now.guide = game::Guide::UsualFlight;
    now.turn.value().challenge = &challenge();
    now.turn->fair_marks_m.clear();
    return now;
}

std::vector<screens::Hint> ChallengeActivity::turn_hints() const {
    if (!turns().played()) return MatchActivity::turn_hints();
    if (!turns().ruling()) return {{{Press::Next}, "Skip"}, {{Press::Again}, "Retry"}};
    if (!turns().ruling()->ends_stage()) return {{{Press::Next}, "Go on"}};
    std::vector<screens::Hint> hints{{{Press::Again}, "Retry"}, {{Shortcut::Pause}, "Replay"}};
    if (next_on_offer())
        hints.insert(hints.begin() + (medal_won() == Medal::Gold ? 0 : 1), {{Shortcut::Play}, "Next"});
    hints.push_back({{Shortcut::CopyLink}, "Share", {}, true});
    return hints;
}

std::string ChallengeActivity::advice() const {
    constexpr int attempts_before_hint = 2;
    const Form& form = services().form;
    const int attempt = turns().turn().stage;
    const bool has_hint =
        attempt >= attempts_before_hint && !challenge().hint.empty() && medal_won() != Medal::Gold;
    std::string words = has_hint ? challenge().hint : challenge().brief;
    const Style style = turns().stance().in_hand().release.style;
    const bool has_learnt = challenge().teaches == Challenge::Teaches::Grip
                                ? challenge().spins_clockwise == spins_clockwise(style)
                                : medal_won() != Medal::None;
    if (!has_learnt && challenge().teaches != Challenge::Teaches::Nothing)
        words += " " + (form.display().is_touched ? words_for_thumbs(challenge().teaches)
                                                  : words_for_keys(form, challenge().teaches));
    if (form.display().is_touched && turns().person()->takes_swing() &&
        services().matches.records().medals.empty())
        words += " To throw, pull down in the outline and flick up.";
    return words;
}

void ChallengeActivity::medal_rows(Form& form) const {
    const Units units = form.settings().units;
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze})
        form.readout(name_of(medal, match::medal_names), match::mark_words(challenge(), medal, units),
                     medal_ink(medal));
    if (const match::WonMedal* won = services().matches.records().find_medal(challenge().link))
        form.add(screens::Readout{"Your best",
                                  match::result_words(challenge(), challenge().merit_of(won->merit), units),
                                  muted_colour, medal_ink(won->medal)});
}

void ChallengeActivity::describe(screens::Screen& screen) {
    MatchActivity::describe(screen);
    if (shows_highlight()) return;
    Form& form = services().form;
    const auto wanted =
        static_cast<Medal>(std::min(static_cast<int>(medal_won()) + 1, static_cast<int>(Medal::Gold)));
    const std::string mark = match::mark_words(challenge(), wanted, form.settings().units);
    if (!form.display().is_compact() && form.display().size.x >= 900)
        screen.cards.push_back({"medals", form.collect([&] { medal_rows(form); })});
    else if (!turns().ruling())
        screen.figures.push_back({name_of(wanted, match::medal_names), mark, medal_ink(wanted)});

    if (const auto card =
            std::ranges::find(screen.cards, screens::Card::Place::Middle, &screens::Card::place);
        card != screen.cards.end()) {
        const std::optional<double> result = match::result_of_attempt(turns().match(), turns().turn().stage);
        std::get<screens::Text>(card->rows.front()).ink =
            medal_ink(result ? challenge().medal_for(*result) : Medal::None);
        std::string words = is_new_best() ? "That is your best." : "";
        if (medal_won() != Medal::Gold)
            words += fmt::format("{}{} needs {}.", words.empty() ? "" : " ",
                                 name_of(wanted, match::medal_names), mark);
        if (!words.empty())
            card->rows.emplace_back(screens::Text{words, medal_ink(wanted), Font::Plain, true});
    }
    // In Power, the keys' tip is about the swing.
    const bool is_choosing = turns().stance().phase() == game::Phase::Aim || form.display().is_touched;
    if (!turns().played() && is_choosing && !turns().person()->swing().is_under_way() &&
        !(screen.panel && form.display().is_compact()))
        screen.tip = advice();
}

} // namespace updraft::session
