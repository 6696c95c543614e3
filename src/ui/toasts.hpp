// Notices and errors, which show for a few seconds over everything else.
#pragma once

#include "ui/lettering.hpp"

#include <string>
#include <vector>

namespace updraft::ui {

class Toasts {
public:
    void add(std::string text, bool is_error);
    // Returns the room that is left below the toasts.
    Column draw(Column room, double frame_s);

private:
    struct Toast {
        std::string text;
        bool is_error;
        double left_s;
    };

    std::vector<Toast> toasts_;
};

} // namespace updraft::ui
