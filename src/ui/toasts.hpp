// Notices and errors, each shown for a few seconds over everything else.
#pragma once

#include "ui/layout.hpp"

#include <string>
#include <vector>

namespace updraft::ui {

class Toasts {
public:
    void add(std::string text, bool is_error);
    // Draws the messages, or the tip if there are none, down from the top of the room.
    void draw(const std::string& tip, Rect room, double frame_s, OverlayLayout& layout);

private:
    struct Toast {
        std::string text;
        bool is_error;
        double left_s;
    };

    std::vector<Toast> toasts_;
};

} // namespace updraft::ui
