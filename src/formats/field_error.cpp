#include "formats/field_error.hpp"

#include <algorithm>
#include <array>

namespace updraft {
namespace {

// The game has no control for these fields, so a player can set them only by their keys in a world file.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> world_file_keys{
    {{"cell-size", "cell_m"},
     {"height-range", "height_range_m"},
     {"height-unit", "height_unit"},
     {"encoding", "encoding"},
     {"raw-format", "raw_format"},
     {"first-row", "first_row"},
     {"columns", "columns"}}};

std::string sentence_of(const std::vector<Phrase>& phrases, Wording wording) {
    std::string sentence;
    for (const Phrase& phrase : phrases)
        sentence += phrase.is_field ? field_name(phrase.text, wording) : phrase.text;
    return sentence;
}

} // namespace

std::string field_name(std::string_view field, Wording wording) {
    std::string name(field);
    if (wording == Wording::Flag) return "--" + name;
    if (wording == Wording::Column) return name;
    std::ranges::replace(name, '-', wording == Wording::Keyword ? '_' : ' ');
    if (wording == Wording::Keyword) return name == "from" ? "from_" : name;
    for (const auto& [heightmap_field, key] : world_file_keys)
        if (field == heightmap_field) return "a world file's " + std::string(key);
    return name;
}

Phrase field(std::string_view name) { return {std::string(name), true}; }

FieldError::FieldError(std::vector<Phrase> phrases)
    : InputError(sentence_of(phrases, Wording::Plain)), phrases_(std::move(phrases)) {}

std::string error_text(const std::exception& error, Wording wording) {
    const auto* const about_fields = dynamic_cast<const FieldError*>(&error);
    return about_fields != nullptr ? sentence_of(about_fields->phrases(), wording) : error.what();
}

FieldError prefixed(std::vector<Phrase> start, const InputError& fault) {
    if (const auto* const about_fields = dynamic_cast<const FieldError*>(&fault))
        start.insert(start.end(), about_fields->phrases().begin(), about_fields->phrases().end());
    else
        start.emplace_back(fault.what());
    return FieldError(std::move(start));
}

} // namespace updraft
