// The rows that cards, panels and dialogs are made of. A row holds what it shows, and what to call when it is
// used.
#pragma once

#include "formats/chart.hpp"
#include "formats/units.hpp"
#include "lab/heat_map.hpp"
#include "match/score_row.hpp"
#include "scene/map_picture.hpp"
#include "screens/ink.hpp"

#include <glm/vec2.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace updraft::screens {

template <class... Values>
using Callback = std::function<void(Values...)>;

struct Text {
    std::string words;
    Ink ink = muted_colour;
    Font font = Font::Plain;
    bool is_centred = false;
};

struct Readout {
    std::string label;
    std::string value;
    Ink label_ink = muted_colour;
    Ink value_ink = text_colour;
    std::string earlier; // This stands in a column before the value, to compare with it.
};

struct Separator {};

struct ProgressBar {
    double share;
};

struct Steps {
    std::vector<std::string> names;
    std::size_t current;
};

struct Button {
    std::string label;
    Callback<> press;
    bool is_lit = false;
    bool ignores_second_click = false; // A double click must not destroy two things.
    std::string name;                  // The log of widgets uses this in place of the label.
};

// The buttons share what the label leaves of the width.
struct Buttons {
    std::vector<Button> buttons;
    std::string label;
    std::string help;
    std::optional<float> label_width;
    bool is_title = false; // The label is a heading.
    std::string detail;    // This follows the label.
};

// A number has a slider, and a field in which it can be typed.
struct Number {
    std::string label;
    std::string help;
    std::string shown;
    double share; // The slider stands this far along, from 0 to 1.
    Callback<double> slide;
    Callback<std::string> type;
};

struct Choice {
    std::string label;
    std::string shown;
    std::vector<std::string> choices;
    Callback<std::size_t> choose;
};

struct Field {
    std::string label;
    std::string hint;
    std::string shown;
    Callback<std::string> enter; // If this is not set, the row has only its button, with the hint on it.
    Callback<> browse;           // A field for a file has a button that calls this.
    bool takes_pictures = false; // While the field is in view, a dropped picture is for the nearest cloth.
};

struct Check {
    std::string label;
    bool is_on;
    Callback<bool> set;
    std::string help;
    Ink ink = accent_colour;
    bool is_beside = false; // The box shares the line of the row before it.
};

struct Swatches {
    Callback<glm::vec3> choose;
};

struct Item {
    std::string name;
    std::string figure;
    bool is_selected = false;
    Callback<> choose;
    Callback<> open;                 // If it is set, a double click calls this in place of `choose`.
    std::optional<glm::vec3> colour; // A disc is listed with a dot of its colour.
    std::optional<Check> check;
    std::string detail; // This is a second line, in a list that has room for one.
};

// A list can hold thousands of items, so only those in view are asked for.
struct List {
    std::string id; // The list scrolls back to its top when this changes.
    std::size_t count;
    std::function<Item(std::size_t index)> item;
    float rows_in_view;
    bool has_details = false;
};

// A tile is a large button that describes what it leads to.
struct Tile {
    std::string title;
    std::string detail;
    Callback<> press; // A tile without this is only looked at.
    bool is_lit = false;
    std::string figure; // This stands at the right of the title.
    std::shared_ptr<const Image> picture;
};

// The tiles fill as many columns as fit.
struct Tiles {
    std::vector<Tile> tiles;
    float least_width = 250;
    bool has_pictures = false; // Room is kept for a picture twice as wide as high, which may come later.
};

struct Table {
    std::vector<std::vector<std::string>> cells; // The first row holds the headings.
    Callback<std::size_t> choose;                // If it is set, a row below the headings can be clicked.
};

// Both angles are clockwise from the way that the camera faces.
struct WindDial {
    double north_deg;
    std::optional<double> toward_deg;
    std::string speed;
    std::string source;
};

struct Scorecard {
    std::vector<match::ScoreRow> headings;
    std::vector<match::ScoreRow> players;
    int columns; // Further columns go on another block of rows.
    int first_column = 0;
    int lit_column = -1;
    bool has_one_block = false; // Only the block that holds the lit column is shown.
};

// A drawing lies on a map or over the scene. A place is a share of that picture, from its top left.
struct Drawing {
    struct Line {
        glm::vec2 from;
        glm::vec2 to;
        Ink ink;
        float width;
    };

    struct Mark {
        enum class Shape { Dot, Speck, Ring, Flag, Label };

        glm::vec2 place;
        Ink ink;
        float radius = 0;
        Shape shape = Shape::Dot;
        std::string words; // These are written on a dot, or as a label.
        std::string name;  // The log of widgets lists the mark under this name.
    };

    std::vector<Line> lines;
    std::vector<Mark> marks;
};

struct Map {
    scene::MapView view;
    glm::vec2 size;
    const Hole* hole = nullptr; // The ground beyond this hole's bounds is dark.
    Drawing drawing;
    Callback<glm::vec2> click;
};

struct Graph {
    Chart chart;
    float height;
};

struct HeatPicture {
    const lab::HeatMap* map; // This is null until the first map has been flown.
    glm::dvec2 marked;       // The throw in hand has these values.
    Units units;
    Callback<glm::dvec2> choose;
};

struct Section;
struct Group;
using Row =
    std::variant<Text, Readout, Separator, ProgressBar, Steps, Buttons, Number, Choice, Field, Check,
                 Swatches, List, Tiles, Table, WindDial, Scorecard, Map, Graph, HeatPicture, Section, Group>;
using Rows = std::vector<Row>;

// The player can fold a section, and its rows are asked for only while it is open.
struct Section {
    std::string title;
    bool starts_open;
    std::function<Rows()> rows;
    std::string detail; // This follows the title, and may change without folding the section.
    std::string owner;  // Sections of one title are folded apart if they have different owners.
};

struct Group {
    enum class Kind { Scrolling, ScrollingBeside };

    Kind kind;
    Rows rows;
    glm::vec2 size{}; // A scrolling group has this size. A width of 0 takes all the room.
};

} // namespace updraft::screens
