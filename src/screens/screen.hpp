// Everything that is drawn over the scene in one frame, as plain values. It is valid until the next update.
#pragma once

#include "lab/replay.hpp"
#include "screens/actions.hpp"
#include "screens/rows.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace updraft::screens {

constexpr float card_width = 214;
constexpr float panel_width = 312;
constexpr float window_padding = 12;

struct Card {
    // Cards on the left stand one below another.
    enum class Place { Left, TopRight, Middle };

    const char* name;
    Rows rows;
    Place place = Place::Left;
    bool takes_clicks = false;
};

// A dialog takes the place of all the rest of a screen.
struct Dialog {
    std::string title;
    float width;
    Rows rows;
    bool waits_for_pause = false; // Its buttons wake after a pause, so a double click cannot answer.
};

// Something that the player can do just now, with one action or with two opposite ones.
struct Hint {
    std::vector<Action> actions;
    std::string meaning;
    std::vector<std::string> keys;
};

struct SwingGauge {
    // Each figure is a share of the bar.
    struct Timing {
        float needle;
        float mark;
        std::optional<std::pair<float, float>> window;
        std::optional<float> foul;
    };

    // Each figure is in lengths of the pull to the mark.
    struct Stroke {
        double tolerance;
        std::vector<glm::dvec2> push;
    };

    std::optional<Timing> timing;
    std::optional<Stroke> stroke;
};

struct ReplayBar {
    lab::Replay replay;
    std::vector<std::pair<int, std::shared_ptr<const FlightRecord>>> others; // The plots show these too.
    Units units;
    Callback<lab::OnReplay> send;
};

// The whole window as a surface to draw on and point at.
struct Canvas {
    struct Pointer {
        std::optional<glm::vec2> place; // This is empty while the pointer is elsewhere.
        bool is_held = false;           // The button went down on the canvas, and is still down.
        bool is_button_down = false;    // The button is down, wherever that began.
        double wheel_notches = 0;
    };

    Drawing drawing;
    glm::vec2 end; // The panel leaves the window free from its top left to this corner.
    std::optional<std::pair<float, std::string>> scale_bar;
    Callback<Pointer> point; // This is called in every frame.
};

// Slow work that the player is waiting for.
struct Progress {
    std::string words;
    double share = 0;
};

struct Screen {
    enum class Drag { Looks, Aims, Swings };

    std::vector<Card> cards;
    std::optional<Rows> panel;
    std::optional<float> panel_top; // If this share of the height is set, the panel lies across the bottom.
    std::optional<Dialog> dialog;
    std::optional<Canvas> canvas;
    std::optional<ReplayBar> replay_bar;
    std::optional<Progress> progress;
    SwingGauge gauge;
    std::string tip;
    std::vector<Hint> hints;      // The first is the way forward.
    std::vector<Hint> touch_menu; // These buttons stand along the top.
    Drag drag = Drag::Looks;      // A finger on the scene does this.
};

} // namespace updraft::screens
