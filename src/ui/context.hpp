// What the overlay reads each frame, and how it answers.
#pragma once

#include "editor/editor.hpp"
#include "game/preview.hpp"
#include "lab/lab.hpp"
#include "match/match_manager.hpp"
#include "scene/camera.hpp"
#include "scene/landscape.hpp"
#include "session/commands.hpp"
#include "session/folder_listing.hpp"
#include "session/progress.hpp"
#include "ui/actions.hpp"
#include "ui/host.hpp"
#include "ui/touch_layout.hpp"

#include <functional>

namespace updraft::ui {

// Asked before a command that destroys work.
struct Question {
    std::string title;
    std::string words;
    std::string yes; // The label of the button that goes ahead.
    session::Command command;
};

// Text for the clipboard, and what to tell the player once it is there.
struct Copy {
    std::string text;
    std::string words;
};

// What the window needs to know of the overlay that was last drawn. None of it is the game's.
struct OverlayStatus {
    std::optional<Action> rebind; // To the next key that is pressed.
    std::optional<WindowAction> action;
    std::optional<FileUse> pick; // Asks for the host's file picker, if it has one.
    std::optional<Question> question;
    std::optional<Copy> copy;
    TouchLayout touch;
    bool takes_pictures = false; // A dropped picture is for the nearest cloth, and not a heightmap.
    glm::vec4 covered{};         // As in Scene.
    glm::vec4 clear{0, 0, 1, 1}; // As in scene::Framing.
    std::optional<scene::Viewpoint> viewpoint; // In place of the game's cameras.
};

struct Context {
    const game::Game& game;
    const std::optional<game::Preview>& preview;
    const lab::Lab& lab;
    const match::MatchManager& matches;
    const editor::Editor& editor;
    const game::Settings& settings;
    const game::BagHistory& bag_history;
    const KeyLabels& keys;
    std::optional<Action> rebinding;
    scene::QualityLevel quality;
    bool is_quality_chosen;
    const scene::Camera& camera;
    std::function<void(session::Command)> send; // Queues it for the next update.
    OverlayStatus& status;
    std::optional<session::Progress> progress;
    Host host;
    glm::vec2 touch_stick; // From -1 to 1, right and up.
    const session::FolderListing& folder;
    std::shared_ptr<const scene::Landscape> landscape;
    std::function<std::uintptr_t(const std::shared_ptr<const Image>&)> texture_of;

    template <class Value>
    void set(Value game::Settings::*setting, std::type_identity_t<Value> value) const {
        send(session::ChangeSetting(setting, std::move(value)));
    }
    void show_error(std::string text) const { send(game::Message{std::move(text), true}); }

    std::string length(double length_m, int decimals = 1) const {
        return length_text(length_m, settings.units, decimals);
    }
    std::string speed(double speed_mps) const { return speed_text(speed_mps, settings.units); }
};

} // namespace updraft::ui
