// The computer's seat plans in the background, and then takes long enough for the others to see it aim.
#pragma once

#include "core/background_task.hpp"
#include "match/seat.hpp"

namespace updraft::match {

class Computer;

class ComputerSeat final : public Seat {
public:
    ComputerSeat(const Match& match, game::Stance& stance, JobSystem& jobs);

    void begin(const Turn& turn) override;
    std::optional<PlayedThrow> update(double frame_s, bool is_hurried) override;

    bool is_planning() const { return planner_.is_busy(); }

private:
    std::shared_ptr<Computer> computer_; // Only the task uses it, and the task may outlive the seat.
    BackgroundTask<Throw> planner_;
    std::optional<double> aimed_for_s_; // This stays empty until the plan is ready.
};

} // namespace updraft::match
