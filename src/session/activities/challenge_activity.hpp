// A challenge is a match with no end, whose screen shows the medals and teaches a control.
#pragma once

#include "match/challenges/challenge_file.hpp"
#include "session/activities/match_activity.hpp"

namespace updraft::session {

screens::Ink medal_ink(match::Medal medal);

class ChallengeActivity final : public MatchActivity {
public:
    using MatchActivity::MatchActivity;

    void take(const Command& input) override;
    void handle(const Command& request) override;
    void note(const game::ThrowEnded& ended) override;
    void update(double frame_s) override;
    scene::Snapshot snapshot(double blend) const override;
    void describe(screens::Screen& screen) override;

protected:
    std::vector<screens::Hint> turn_hints() const override;

private:
    const match::Challenge& challenge() const { return *turns().match().def().challenge; }
    match::Medal medal_won() const;
    // Returns null unless an attempt has just ended, a medal has been won, and another challenge follows.
    match::SharedChallenge next_on_offer() const;
    std::string advice() const;
    void medal_rows(Form& form) const;

    double since_retry_s_ = 1;
    bool has_struck_cloth_ = false;
};

} // namespace updraft::session
