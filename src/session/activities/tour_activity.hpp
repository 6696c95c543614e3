// A tour's event is a round of disc golf, while its field plays in the background.
#pragma once

#include "core/background_task.hpp"
#include "session/activities/match_activity.hpp"

namespace updraft::session {

class TourActivity final : public MatchActivity {
public:
    TourActivity(Services& services, match::Match match);

    void take(const Command& input) override;
    void update(double frame_s) override;
    void describe(screens::Screen& screen) override;

protected:
    void headline_rows(Form& form) const override;
    std::vector<screens::Button> ways_on() const override;

private:
    const match::TourEntry& entry() const { return turns().match().def().tour.value(); }
    bool has_whole_field() const { return entry().field.size() == match::rivals.size(); }
    // A result is stored with its field, so the last hole waits for that. A person is hardly ever so quick.
    bool waits_for_field() const;
    void prize_rows(Form& form) const;

    match::Tour before_;
    BackgroundTask<std::vector<int>> rival_;
};

} // namespace updraft::session
