#include "options/sheet_layout.hpp"

#include "formats/quantity.hpp"
#include "formats/text.hpp"

#include <updraft/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace updraft {
namespace {

class LayoutFinder {
public:
    explicit LayoutFinder(const SheetTable& table) : table_(table), headings_(table.header.cells) {
        for (const std::string& heading : headings_) keys_.push_back(heading_key(heading));
        // Anyone might write "Speed (mph)", so it takes the export's own spelling, or one of its own columns.
        const bool has_release = has("spinrpm") && has("launchangle") && (has("speedmph") || has("speedkmh"));
        layout_.is_techdisc = has_release && ((is_spelt_so("spinrpm") && is_spelt_so("launchangle")) ||
                                              has("primarythrowtype") || has("advanceratio"));
    }

    SheetLayout find() {
        std::vector<std::string> headings = headings_;
        if (!has("style") && has("primarythrowtype")) headings[index_of("primarythrowtype")] = "style";
        for (SheetColumn& column : match_columns(headings))
            if (is_for_throws(column)) layout_.columns.push_back(with_row_unit(std::move(column)));
        refuse_bag();
        check_units();
        refuse_twins();
        find_names();
        note_unused();
        return std::move(layout_);
    }

private:
    bool is_spelt_so(std::string_view heading) const {
        return std::ranges::count(headings_, heading, lower_case) > 0;
    }
    std::size_t index_of(std::string_view key) const { return std::ranges::find(keys_, key) - keys_.begin(); }
    bool has(std::string_view key) const { return index_of(key) < keys_.size(); }
    bool has_values(std::size_t index) const {
        return std::ranges::any_of(table_.rows, [&](const CsvRow& row) { return !row.cell(index).empty(); });
    }

    bool is_for_throws(const SheetColumn& column) {
        // An export has its speed twice, and its times say when a throw was recorded.
        if (layout_.is_techdisc)
            return column.flag != "time" && !(keys_[column.index] == "speedkmh" && has("speedmph"));
        const auto is_clock_or_date = [&](const CsvRow& row) {
            const std::string_view cell = row.cell(column.index);
            return cell.find(':') != std::string_view::npos || std::ranges::count(cell, '/') > 1 ||
                   std::ranges::count(cell, '-') > 1 || lower_case(cell).ends_with("am") ||
                   lower_case(cell).ends_with("pm");
        };
        if (column.flag != "time" || std::ranges::none_of(table_.rows, is_clock_or_date)) return true;
        clock_columns_.push_back(column.index);
        return false;
    }

    SheetColumn with_row_unit(SheetColumn column) const {
        const std::string_view below = bare_unit(table_.units.cell(column.index));
        if (!column.range || below.empty()) return column;
        const bool are_known =
            is_unit_of(column.unit, column.range->unit) && is_unit_of(below, column.range->unit);
        if (!column.unit.empty() && are_known &&
            one_in_base(column.unit, column.range->unit) != one_in_base(below, column.range->unit))
            throw InputError(fmt::format("the column '{}' has the unit '{}' below it; which is meant?",
                                         excerpt(headings_[column.index]), below));
        if (is_unit_of(column.unit, column.range->unit)) column.unit = below;
        return column;
    }

    // The speed of a flight number is a rating, which would pass for metres a second.
    void refuse_bag() {
        if (!has("glide") && !(has("turn") && has("fade"))) return;
        const auto is_rating = [](const SheetColumn& column) {
            return column.flag == "speed" && column.unit.empty();
        };
        if (std::erase_if(layout_.columns, is_rating) > 0 &&
            std::ranges::count(layout_.columns, "speed", &SheetColumn::flag) == 0)
            throw InputError("this is a bag of discs, whose speed is a flight number, and not a list of "
                             "throws. For a throw, put the flight numbers in a column 'body', as in "
                             "12/5/-1/3, and give its speed a unit");
    }

    // A column with a strange unit may be passed over only if another gives the same flag.
    void check_units() {
        const auto is_known = [](const SheetColumn& column) {
            return !column.range || is_unit_of(column.unit, column.range->unit);
        };
        for (const SheetColumn& column : layout_.columns) {
            const auto stands_in = [&](const SheetColumn& other) {
                return other.flag == column.flag && is_known(other);
            };
            if (std::ranges::any_of(layout_.columns, stands_in)) continue;
            throw InputError(fmt::format("the unit '{}' of the column '{}' is not understood; {}",
                                         excerpt(column.unit), excerpt(headings_[column.index]),
                                         column.range->unit.empty()
                                             ? "it takes plain numbers"
                                             : "use one of " + unit_choices(column.range->unit)));
        }
        std::erase_if(layout_.columns, [&](const SheetColumn& column) { return !is_known(column); });
    }

    // Columns of one flag in different units are compared row by row. Their order in the file must not
    // matter.
    void refuse_twins() {
        for (auto first = layout_.columns.begin(); first != layout_.columns.end();) {
            const auto last = std::find_if(first, layout_.columns.end(), [&](const SheetColumn& other) {
                return other.flag != first->flag;
            });
            std::ranges::sort(first, last, std::greater(), &SheetColumn::unit);
            if (const auto twin = std::ranges::adjacent_find(first, last, {}, &SheetColumn::unit);
                twin != last)
                throw InputError(fmt::format("two columns are called '{}'", excerpt(headings_[twin->index])));
            first = last;
        }
    }

    // A later choice counts only if some row has none of the earlier ones.
    void find_names() {
        for (const char* key : {"name", "label", "notes", "note", "id"}) {
            const auto needs_it = [&](const CsvRow& row) {
                return std::ranges::all_of(layout_.names,
                                           [&](std::size_t index) { return row.cell(index).empty(); });
            };
            if (has(key) && std::ranges::any_of(table_.rows, needs_it))
                layout_.names.push_back(index_of(key));
        }
    }

    // Those of an export or of our own output, which are named together since nobody mistyped them.
    bool is_expected_extra(const std::string& key) const {
        static const std::vector<std::string> techdisc{
            "id",           "time",           "timeseconds", "speedkmh",         "advanceratio",
            "distancefeet", "distancemeters", "throwtype",   "primarythrowtype", "tags"};
        return key.starts_with("carry") || key == "row" || key == "error" ||
               (layout_.is_techdisc && std::ranges::count(techdisc, key) > 0);
    }

    bool is_used(std::size_t index) const {
        return std::ranges::count(layout_.names, index) +
                   std::ranges::count(layout_.columns, index, &SheetColumn::index) >
               0;
    }

    void note_unused() {
        std::vector<std::string> extras;
        for (std::size_t index = 0; index < headings_.size(); ++index) {
            if (is_used(index)) continue;
            const std::string& heading = headings_[index];
            if (heading.empty()) {
                if (has_values(index))
                    layout_.notes.push_back(
                        fmt::format("column {} has no heading, so it is not used", index + 1));
            } else if (std::ranges::count(clock_columns_, index) > 0) {
                layout_.notes.push_back(fmt::format(
                    "the column '{}' is not used, since it holds a time of day or a date", excerpt(heading)));
            } else if (is_expected_extra(keys_[index])) {
                extras.emplace_back(excerpt(heading));
            } else {
                layout_.notes.push_back(unused_column_note(heading));
                if (names_a_speed(index)) layout_.unused_speeds.emplace_back(excerpt(heading));
            }
        }
        if (!extras.empty()) layout_.notes.push_back("these columns are not used: " + joined(extras));
    }

    bool names_a_speed(std::size_t index) const {
        const std::string words = keys_[index] + heading_key(table_.units.cell(index));
        return words.find("wind") == std::string::npos &&
               std::ranges::any_of(std::array{"speed", "velo", "mph", "kmh", "kph"},
                                   [&](const char* word) { return words.find(word) != std::string::npos; });
    }

    const SheetTable& table_;
    const std::vector<std::string>& headings_;
    std::vector<std::string> keys_;
    std::vector<std::size_t> clock_columns_;
    SheetLayout layout_;
};

} // namespace

SheetLayout layout_of(const SheetTable& table) { return LayoutFinder(table).find(); }

} // namespace updraft
