// What the player can ask of the course editor.
#pragma once

#include "world/description.hpp"

#include <optional>
#include <string>
#include <variant>

namespace updraft::editor {

// A thing on the course that can be picked, dragged and removed.
struct Part {
    enum class Kind { HolePoint, Mandatory, Prop, Cloth, OutOfBounds, Water };

    Kind kind;
    std::size_t index; // Of the hole, the prop, the cloth or the area.
    // The point of a hole's line, its mandatory, or the corner of an area. Empty for a whole hole or area.
    std::optional<std::size_t> point;

    bool is_of_hole() const { return kind == Kind::HolePoint || kind == Kind::Mandatory; }
    bool is_of_area() const { return kind == Kind::OutOfBounds || kind == Kind::Water; }
    bool operator==(const Part&) const = default;
};

struct AddHole {
    glm::dvec2 tee_m;
    glm::dvec2 basket_m;
};

// In the leg that is nearest.
struct AddBend {
    std::size_t hole;
    glm::dvec2 place_m;
};

// To be passed on the side where the hole's line runs.
struct AddMandatory {
    std::size_t hole;
    glm::dvec2 place_m;
};

struct AddCloth {
    Rig rig;
    glm::dvec2 place_m;
    double facing_deg;
};

struct AddArea {
    Part::Kind kind;
    Area area;
};

struct MovePart {
    Part part;
    glm::dvec2 to_m;
};

// A hole goes with its tee or its basket, and an area with one of its last three corners.
struct RemovePart {
    Part part;
};

struct SetHole {
    std::size_t index;
    Hole hole;
};

struct SetProp {
    std::size_t index;
    Prop prop;
};

// Gives a hole another number.
struct ReorderHole {
    std::size_t from;
    std::size_t to;
};

struct Rename {
    std::string name;
};

// A Prop or a Wood is added.
using Edit = std::variant<AddHole, AddBend, AddMandatory, Prop, AddCloth, AddArea, Wood, MovePart, RemovePart,
                          SetHole, SetProp, ReorderHole, Rename>;

// One of the many edits of a drag. They are undone together, once `Action::EndDrag` or another edit ends it.
struct Drag {
    Edit edit;
};

struct Select {
    std::optional<Part> part;
};

// On the course of the game's world, or on an empty one in its place.
struct Open {
    bool is_new = false;
};

// Those that need a hole use the selected one.
enum class Action {
    Close,
    Discard,
    Save,
    Export,
    Undo,
    Redo,
    EndDrag,
    RemoveSelected,
    TryHole,
    RateHole,
    StopRating
};

using Command = std::variant<Open, Action, Edit, Drag, Select>;

} // namespace updraft::editor
