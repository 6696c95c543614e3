// Everything that can be put in the session's queue.
#pragma once

#include "editor/commands.hpp"
#include "game/commands.hpp"
#include "game/messages.hpp"
#include "game/settings.hpp"
#include "lab/commands.hpp"
#include "match/commands.hpp"
#include "scene/quality.hpp"

namespace updraft::session {

// Keys whose meaning depends on more than the game alone.
enum class Shortcut {
    Play,  // Starts the match whose tee or line the player stands by.
    Pause, // Stops the throw in the air where it is, replays the selected one, or pauses or resumes a replay.
    StepBack,
    StepOn,
    Keep, // Saves the throw on screen.
    Menu, // Pauses a match, or goes on with it.
    FlyOver,
};

// From 1. In the sandbox each number has its shipped body, and in a match it is a place in the bag.
struct SelectNumber {
    int number;
};

// Asks for the throw that lands at this point of the last frame: from the top left, 0 to 1.
struct ClickGround {
    glm::dvec2 screen;
};

// A world's name, or the file of a world, a course, a body, a saved throw or a spreadsheet.
struct OpenFile {
    std::string name_or_file;
};

// A shipped name or a file. It is laid in the world that it was made for, or else in this one.
struct OpenCourse {
    std::string name_or_file;
};

// An address that ends in the code of a throw, a round, a course or a lesson, or the code alone.
struct OpenLink {
    std::string text;
};

// Goes back to the world from which the lessons were opened.
struct LeaveLesson {};

struct OpenSavedThrow {
    std::string file;
};

// Adds a spreadsheet's discs to the player's bag.
struct ImportBag {
    std::string file;
};

struct ExportBag {};

struct UndoBagChange {};

// For the file browser. An empty path is the folder that it showed last.
struct ListFolder {
    std::filesystem::path folder;
};

struct OpenBody {
    std::string file;
};

// Sent when a body's file has been saved.
struct ReloadBody {
    std::string id;
};

// For the nearest cloth.
struct OpenPicture {
    std::string file;
};

struct ChangeSetting {
    template <class Value>
    ChangeSetting(Value game::Settings::*setting, std::type_identity_t<Value> value)
        : change(
              [setting, value = std::move(value)](game::Settings& settings) { settings.*setting = value; }) {}

    std::function<void(game::Settings&)> change;
};

// Leaves the quality to suit the device again.
struct AutomaticQuality {};

using Command =
    std::variant<game::Command, lab::Command, match::Command, editor::Command, Shortcut, SelectNumber,
                 ClickGround, OpenFile, OpenCourse, OpenLink, LeaveLesson, OpenSavedThrow, ImportBag,
                 ExportBag, UndoBagChange, ListFolder, OpenBody, ReloadBody, OpenPicture, ChangeSetting,
                 scene::QualityLevel, AutomaticQuality, game::Message>;

enum class Sender {
    Player,
    Lab,   // On the player's behalf, and with the player's rights.
    Match, // Sets up the turns and throws for the computer, so no limit holds it back.
};

} // namespace updraft::session
