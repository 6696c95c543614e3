// The box that text is typed in.
#pragma once

#include "ui/focus.hpp"

#include <optional>
#include <string>

namespace updraft::ui {

// A host with a text box of its own, such as a phone, shows these in it.
struct TypedField {
    std::string label;
    std::string value; // The field held this as the typing began. A number has its unit.

    bool operator==(const TypedField&) const = default;
};

// Draws a field, which takes the keyboard if it `starts`. Returns its text once, when the player leaves it
// after changing that.
std::optional<std::string> text_field(const std::string& label, const std::string& shown, const char* hint,
                                      Widget::Kind kind = Widget::Kind::Field, bool starts = false);
// Returns the field that has the keys, or nothing if none has.
std::optional<TypedField> typed_field();

} // namespace updraft::ui
