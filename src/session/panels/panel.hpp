// The side panel: whether it is shown, which tab is open, and what is selected in each.
#pragma once

#include "session/panels/form.hpp"

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace updraft::session {

class Panel {
public:
    struct Tab {
        const char* name;
        Callback<Form&> fill;
    };

    // The analysis dialog keeps this from one opening to the next.
    struct Questions {
        lab::Analyse question;
        Style style = Style::RightBackhand;
        std::map<Style, Release> releases;  // The sliders have left these.
        std::optional<Thrower> filled_from; // The releases were last filled in for this thrower.
    };

    // Until the player chooses, the panel is shown wherever there is room for it.
    bool is_shown(const screens::Display& display) const {
        return choice_.value_or(!display.is_compact() && !makes_way);
    }
    void toggle(const screens::Display& display) { choice_ = !is_shown(display); }
    void open(std::string tab, std::optional<bool> is_shown = {});
    void show() { choice_ = true; }
    void add_tabs(Form& form, screens::Screen& screen, const std::vector<Tab>& tabs);
    // Opens the Lab tab after an import. Returns the heat map's axes if that is in view.
    std::optional<lab::HeatAxes> update(const Form& form);

    bool makes_way = false; // A shared throw is watched without the panel.
    lab::HeatAxes heat_axes{&parameter("hyzer"), &parameter("launch")};
    bool shows_flow = false;
    double altitude_m = 0;
    std::optional<double> temperature_c; // Until the player sets one, it follows the altitude.
    double compared_wind_mps = 5;
    std::size_t selected_disc = 0;
    Questions questions;

private:
    std::optional<bool> choice_;
    std::string tab_ = "Throw";
    int import_count_ = 0;
};

} // namespace updraft::session
