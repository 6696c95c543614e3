// The sections of the side panel, and the cards that are always on screen.
#pragma once

#include "ui/context.hpp"

namespace updraft::ui {

void body_section(const Context& context);
void release_section(const Context& context);
void cloth_section(const Context& context);
void view_section(const Context& context);

class AirSection {
public:
    void draw(const Context& context);

private:
    double altitude_m_ = 0;
    double temperature_c_ = standard_temperature_c(0);
};

void status_card(const Context& context);
void hint_bar(const Context& context, float width);

} // namespace updraft::ui
