// Everything that is drawn over the scene.
#pragma once

#include "scene/scene.hpp"
#include "ui/analysis_dialog.hpp"
#include "ui/cloud_card.hpp"
#include "ui/editor/editor_screen.hpp"
#include "ui/match_cards.hpp"
#include "ui/panels.hpp"
#include "ui/question_dialog.hpp"
#include "ui/replay_bar.hpp"
#include "ui/tips.hpp"
#include "ui/toasts.hpp"
#include "ui/world_map.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace updraft::ui {

class Overlay {
public:
    enum class Tab { Throw, WhatIf, Lab, Play, Bag, Setup };

    // Between ImGui's NewFrame and Render.
    void draw(const Context& context, const std::vector<scene::Label>& labels, double frame_s);
    void toggle_panel() { shows_panel_ = !shows_panel(); }
    void show_tab(Tab tab) { tab_ = tab; }
    void show_analysis(lab::Analyse::Topic topic) { analysis_.open(topic); }
    void toggle_map() { shows_map_ = !shows_map_; }
    // A question, the map, the analysis, the file browser or the editor's tool. False if none was open.
    bool close_dialog();
    // Whether a dialog hides so much of the world that the player should not throw.
    bool hides_play() const { return question_.is_open() || analysis_.is_open() || browses_for_; }
    // True if the editor's view has taken the command, and the game should not get it.
    bool steer_view(const game::Command& command) { return editor_.steer(command); }
    // To the throw on screen, in the next frame.
    void copy_link() { copies_link_ = true; }
    void show_message(std::string message, bool is_error) { toasts_.add(std::move(message), is_error); }

private:
    bool shows_panel() const;
    void draw_screen(const Context& context, const std::vector<scene::Label>& labels, double frame_s);
    void follow_events(const Context& context);
    void browse_if_asked(const Context& context);
    // A dialog takes the place of all the rest. False if there is none.
    bool draw_dialog(const Context& context);
    // Returns the bottom of those on the left.
    float draw_cards(const Context& context, const glm::vec2& top_right);
    void draw_play(const Context& context, double frame_s);
    void draw_upright_lesson(const Context& context, const lab::OpenLesson& lesson, double frame_s);
    void draw_meter_and_tip(const Context& context, const glm::vec2& bottom_right, const Column& top_room);
    void draw_panel(const Context& context, float top, float bottom);
    void draw_tab(const Context& context);

    std::optional<bool> shows_panel_; // Until the player says, it is shown where there is room.
    bool is_showing_shared_ = false;
    bool copies_link_ = false;
    bool shows_map_ = false;
    std::optional<FileUse> browses_for_;
    Tab tab_ = Tab::Throw;
    int import_count_ = 0;
    const lab::Lesson* lesson_ = nullptr;
    bool was_in_match_ = false;
    AirSection air_;
    WhatIfTab what_if_;
    LabTab lab_;
    PlayTab play_;
    BagTab bag_;
    GameOffer game_offer_;
    QuestionDialog question_;
    WorldMap map_;
    AnalysisDialog analysis_;
    EditorScreen editor_;
    CloudCard cloud_;
    ReplayBar replay_bar_;
    MatchCards match_cards_;
    Tips tips_;
    Toasts toasts_;
};

} // namespace updraft::ui
