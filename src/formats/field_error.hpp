// Messages about the fields of a throw or a world, such as its speed. Each front end has its own way to write
// a field, so a message holds the field's name as data.
#pragma once

#include <updraft/error.hpp>

#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft {

enum class Wording {
    Plain,   // For a player: "wind from".
    Flag,    // For the command line: "--wind-from".
    Column,  // For a spreadsheet: "wind-from".
    Keyword, // For Python: "wind_from".
};

std::string field_name(std::string_view field, Wording wording);

// One piece of a message, which is either words or a field.
struct Phrase {
    Phrase(std::string words) : text(std::move(words)) {}
    Phrase(const char* words) : text(words) {}

    std::string text;
    bool is_field = false;
};

Phrase field(std::string_view name);

// Its `what()` is in plain words.
class FieldError : public InputError {
public:
    explicit FieldError(std::vector<Phrase> phrases);

    const std::vector<Phrase>& phrases() const { return phrases_; }

private:
    std::vector<Phrase> phrases_;
};

// The message of any error, with its fields in that wording.
std::string error_text(const std::exception& error, Wording wording);

// Runs `use`, and puts the field before the message of any InputError that it throws.
void blame(std::string_view name, const std::function<void()>& use);
// The same for a value that either of two fields may have spoilt.
void blame_either(std::string_view first, std::string_view second, const std::function<void()>& use);

} // namespace updraft
