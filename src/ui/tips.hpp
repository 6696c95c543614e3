// One line of advice: for a newcomer, at a tee, or on a turn of a game.
#pragma once

#include "ui/context.hpp"

#include <string>

namespace updraft::ui {

class Tips {
public:
    // Empty if there is none just now.
    std::string current(const Context& context);

private:
    std::string first_run_tip(const Context& context);

    bool is_showing_ = false; // The first tip that has not been seen. It counts as seen when its phase ends.
};

} // namespace updraft::ui
