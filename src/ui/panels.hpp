// The tabs and sections of the side panel, and the cards around it.
#pragma once

#include "ui/context.hpp"
#include "ui/lettering.hpp"

namespace updraft::ui {

void body_section(const Context& context);
void release_section(const Context& context);
// In place of those two during a match: the bag, the kinds of throw, and the sliders folded away.
void turn_sections(const Context& context);
void cloth_section(const Context& context);
// Sliders for k and c, within these ranges.
Fabric spring_rows(const Context& context, Fabric fabric, const Range& stiffness = Fabric::stiffness_range,
                   const Range& damping = Fabric::damping_range);
// A button for each lesson.
void lesson_buttons(const Context& context);
// In place of the tabs.
void lesson_panel(const Context& context, const lab::OpenLesson& open);
void world_section(const Context& context);
// The credit for the data of the world and its course, if they have any.
void attribution_rows(const Context& context);
// The label of the button that leaves a game.
inline const char* way_back(const Context& context) {
    return context.editor.is_open() ? "Back to the editor" : "Back to the sandbox";
}
// Starts a practice round at the hole that is picked.
void hole_picker(const Context& context, const match::Mode& mode);
void setup_tab(const Context& context);

class AirSection {
public:
    void draw(const Context& context);

private:
    double altitude_m_ = 0;
    double temperature_c_ = standard_temperature_c(0);
    bool has_own_temperature_ = false; // Until the player sets one, it follows the altitude.
};

class WhatIfTab {
public:
    void draw(const Context& context);

    const lab::HeatAxes& axes() const { return axes_; }

private:
    lab::HeatAxes axes_{&parameter("hyzer"), &parameter("launch")};
};

class PlayTab {
public:
    void draw(const Context& context);

private:
    void draw_unfinished(const Context& context, const match::Venue& here);
    void draw_history(const Context& context);

    std::string selected_match_id_;
    std::size_t selected_ = 0; // In the history, from the latest.
};

// A card that offers the game which was left unfinished before this run.
class GameOffer {
public:
    // From its top left. Returns its bottom edge.
    float draw(const Context& context, const glm::vec2& corner);

private:
    bool is_declined_ = false;
};

// Names a record's course as it is called now, and its world.
inline std::string venue_words(const Context& context, const match::Venue& venue) {
    return editor::current_name(venue, context.editor.courses());
}
// Lists the personal bests of every course and layout.
void bests_section(const Context& context, const match::Venue& here);
// Says whether a game that is left can be resumed.
const char* leaving_words(const Context& context);

class BagTab {
public:
    void draw(const Context& context);

private:
    std::size_t selected_ = 0;
};

// A row of a list, with the disc's colour and flight numbers. `number` is its key; 0 for none.
bool disc_item(const Body& disc, bool is_selected, std::size_t number = 0);
// Such as "7 | 5 | -1 | 2". Empty if it has none.
std::string flight_number_words(const Body& body);
// Sliders for a disc's four numbers.
FlightNumbers flight_number_rows(const Context& context, FlightNumbers numbers);

class LabTab {
public:
    void draw(const Context& context);

private:
    void draw_list(const Context& context);
    void draw_selected(const Context& context, const lab::KeptThrow& kept);

    double wind_mps_ = 5;
    int scrolled_to_id_ = -1;
};

constexpr float status_card_width = 214; // On a 100% display.

// Returns its bottom edge.
float status_card(const Context& context);
void replay_readouts(const Context& context, const lab::Replay& replay);
// For someone who was sent the throw: how far it goes, and how it was thrown.
void shared_readouts(const Context& context, const lab::Replay& replay);
// The column of `stage` is lit.
void scorecard(const Context& context, const match::Match& match, int stage);
// What was aimed, beside what was thrown.
void release_readouts(const Context& context, const game::Released& released);
// Above `foot`. Returns its own top, or `foot` if there is no swing to show.
float swing_meter(const Context& context, const Column& room, float foot);
void pause_menu(const Context& context, const match::TurnController& turns);
// On a first run, from its top left. Returns its bottom edge.
float keys_offer(const Context& context, const glm::vec2& corner);
// Returns the height that it takes.
float hint_bar(const Context& context, float width);
// In place of the hint bar, up to `right`.
void touch_controls(const Context& context, float right);
// Along the top. Returns its bottom left corner.
glm::vec2 touch_menu(const Context& context, float right, bool shows_panel);

} // namespace updraft::ui
