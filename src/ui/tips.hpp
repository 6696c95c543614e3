// One line of advice above the keys. It is only drawn, so it never takes a key or a click.
#pragma once

#include "ui/context.hpp"

#include <string>

namespace updraft::ui {

class Tips {
public:
    // `foot` is the middle of its lower edge.
    void draw(const Context& context, const glm::vec2& foot);

private:
    std::string first_run_tip(const Context& context);

    bool is_showing_ = false; // The first tip that has not been seen. It counts as seen when its phase ends.
};

} // namespace updraft::ui
