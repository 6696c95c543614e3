// A scored game. It allows only what a thrower may do, and saves each throw as it is released.
#pragma once

#include "match/round_report.hpp"
#include "match/turn_controller.hpp"
#include "session/activities/highlight.hpp"
#include "session/services.hpp"

#include <string>

namespace updraft::session {

class MatchActivity : public Activity {
public:
    // The game's stance is copied, so no throw may be in the air and none of its events may be waiting.
    MatchActivity(Services& services, match::Match match);

    void take(const Command& input) override;
    void escape() override;
    void handle(const Command& request) override;
    void tick(const game::HeldControls& controls) override { turns_.tick(controls); }
    void update(double frame_s) override;
    void note(const game::ThrowEnded& ended) override;
    void leave() override;
    void be_covered() override { turns_.take(match::SwingInput{match::SwingInput::Kind::Cancel}); }

    game::Stance& stance() override { return turns_.stance(); }
    scene::Snapshot snapshot(double blend) const override;
    void describe(screens::Screen& screen) override;
    void add_panel(screens::Screen& screen) override;

    const match::TurnController& turns() const { return turns_; }
    screens::Button leave_button() const;
    // Says whether the game can be resumed once it is left. It says nothing of a trial.
    std::string leaving_words() const;

protected:
    match::TurnController& turns_to_play() { return turns_; }
    bool is_new_best() const { return is_new_best_; }
    bool shows_highlight() const { return highlight_.has_value(); }
    // The first of these hints is the way forward.
    virtual std::vector<screens::Hint> turn_hints() const;
    // These are the top of the last card, and the ways on from it.
    virtual void headline_rows(Form& form) const;
    virtual std::vector<screens::Button> ways_on() const;

private:
    void take_shortcut(const Command& input);
    void ask_caddie();
    void note_release(const match::PlayedThrow& played);
    void take_report(match::RoundReport report);
    SharedThrow best_shot() const;
    void describe_result(screens::Screen& screen);
    void round_rows(Form& form);

    Air air_before_;
    bool is_left_handed_;
    bool is_new_best_ = false;
    bool shows_numbers_ = false;
    double ruled_for_s_ = 0;
    match::TurnController turns_;
    std::optional<Highlight> highlight_;
    std::optional<match::RoundReporter> reporter_;
    std::optional<match::RoundReport> report_;
    std::optional<FlightRecord> best_shot_;
};

} // namespace updraft::session
