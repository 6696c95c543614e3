// The computer's player. It guesses the mean wind, and has a person's limits and scatter.
#pragma once

#include "core/background_task.hpp"
#include "match/default_throws.hpp"
#include "match/seat.hpp"

#include <updraft/volley.hpp>

#include <atomic>
#include <functional>

namespace updraft::match {

// Returns the throw that the computer means to make. After `stop`, the answer means nothing.
Throw plan_throw(JobSystem& jobs, const Match& match, const Turn& turn, const Bodies& bodies,
                 const std::atomic<bool>* stop = nullptr);
// The computer takes every turn that is left. `watch` sees each flight.
void play_out(JobSystem& jobs, Match& match, const std::function<void(const FlightRecord&)>& watch = {});

// The computer's seat plans in the background, and then takes long enough for the others to see it aim.
class ComputerSeat final : public Seat {
public:
    ComputerSeat(const Match& match, game::Stance& stance, JobSystem& jobs);

    void begin(const Turn& turn) override;
    std::optional<PlayedThrow> update(double frame_s, bool is_hurried) override;

    bool is_planning() const { return planner_.is_busy(); }

private:
    BackgroundTask<Throw> planner_;
    std::optional<double> aimed_for_s_; // This stays empty until the plan is ready.
};

} // namespace updraft::match
