// Messages about the fields of a throw or a world, such as its speed. Each front end has its own way to write
// a field, so a message holds the field's name as data.
#pragma once

#include <updraft/error.hpp>

#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft {

enum class Wording {
    Plain,   // A player reads "wind from".
    Flag,    // The command line has "--wind-from".
    Column,  // A spreadsheet has "wind-from".
    Keyword, // Python has "wind_from".
};

std::string field_name(std::string_view field, Wording wording);

// One piece of a message, which is either words or a field.
struct Phrase {
    Phrase(std::string words, bool names_field = false) : text(std::move(words)), is_field(names_field) {}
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

// Returns the message of any error, with its fields in that wording.
std::string error_text(const std::exception& error, Wording wording);

FieldError prefixed(std::vector<Phrase> start, const InputError& fault);

// Returns what `use` returns, and puts the phrases before the message of any InputError that it throws.
template <class Use>
auto with_error_prefix(const std::vector<Phrase>& start, const Use& use) {
    try {
        return use();
    } catch (const InputError& fault) {
        throw prefixed(start, fault);
    }
}

template <class Use>
auto blame(std::string_view name, const Use& use) {
    return with_error_prefix({field(name), ": "}, use);
}

} // namespace updraft
