#include "options/sheet_doubts.hpp"

#include "formats/quantity.hpp"
#include "formats/summary_label.hpp"
#include "formats/text.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace updraft {
namespace {

// Of the titles, and of columns such as "Unit".
std::set<std::string> stray_words(const SheetTable& table) {
    std::set<std::string> words;
    const auto add = [&](std::string_view cell) {
        std::string text = lower_case(cell);
        std::ranges::replace_if(
            text,
            [](char letter) { return std::string_view("()[],:;=").find(letter) != std::string_view::npos; },
            ' ');
        for (std::string_view rest = text; !trimmed(rest).empty();) words.emplace(take_word(rest));
    };
    for (const CsvRow& row : table.above) std::ranges::for_each(row.cells, add);
    for (std::size_t index = 0; index < table.header.cells.size(); ++index)
        if (const std::string key = heading_key(table.header.cells[index]);
            key.empty() || key.find("unit") != std::string::npos)
            for (const CsvRow& row : table.rows) add(row.cell(index));
    if (words.contains("imperial")) words.insert({"mph", "ft"});
    // These are more often plain words than units.
    std::erase_if(words, [](const std::string& word) {
        return word.size() < 2 || word == "in" || word == "min" || word == "yard";
    });
    return words;
}

// Bare numbers are in the flag's own unit, unless the file hints at another.
void check_bare_numbers(const SheetTable& table, const SheetColumn& column,
                        const std::set<std::string>& words, std::vector<std::string>& notes) {
    const std::string_view base = column.range.value().unit;
    const auto is_bare = [&](const CsvRow& row) { return parse_number(row.cell(column.index)).has_value(); };
    const auto bare = std::ranges::find_if(table.rows, is_bare);
    if (bare == table.rows.end()) return;
    const std::string_view heading = excerpt(table.header.cells[column.index]);
    for (const std::string& word : words)
        if (is_unit_of(word, base) && one_in_base(word, base) != 1)
            throw InputError(fmt::format(
                "the file mentions {0}, but the column '{1}' has no unit; call it '{1} ({0})' or '{1} ({2})'",
                word, heading, base));
    const auto has_other_unit = [&](const CsvRow& row) {
        const std::string_view cell = row.cell(column.index);
        const std::string_view unit = trimmed(cell.substr(cell.find_last_of("0123456789") + 1));
        return is_unit_of(unit, base) && one_in_base(unit, base) != 1;
    };
    if (std::ranges::any_of(table.rows, has_other_unit))
        notes.push_back(
            fmt::format("only some cells of '{}' have a unit; the others, first on line {}, are taken as {}",
                        heading, bare->line, base));
}

} // namespace

std::vector<std::string> doubts_about(const SheetTable& table, const SheetLayout& layout) {
    std::vector<std::string> notes;
    const std::set<std::string> words = stray_words(table);
    for (const SheetColumn& column : layout.columns)
        if (column.range && column.unit.empty()) check_bare_numbers(table, column, words, notes);
    return notes;
}

bool is_summary(const CsvRow& row) {
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    if (first == row.cells.end()) return false;
    std::string_view label = std::string_view(*first).substr(0, first->find_first_of(":("));
    if (is_summary_label(label)) return true;
    // As in "Average speed".
    return is_summary_label(take_word(label)) && !match_columns({std::string(trimmed(label))}).empty();
}

} // namespace updraft
