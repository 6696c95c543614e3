#include "options/throw_sheet.hpp"

#include "formats/file_io.hpp"
#include "formats/names.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "options/sheet_doubts.hpp"
#include "options/sheet_layout.hpp"
#include "options/throw_flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace updraft {
namespace {

// The decimal mark that the file's unambiguous numbers agree on, or 0.
char decimal_mark(const SheetTable& table, const SheetLayout& layout) {
    std::set<char> marks;
    for (const CsvRow& row : table.rows)
        for (const SheetColumn& column : layout.columns) {
            const std::string_view cell = row.cell(column.index);
            const std::size_t at = cell.find_last_of(".,");
            if (column.range && at != std::string::npos && parse_number(cell.substr(at, 2)) &&
                !could_group_thousands(cell, cell[at]))
                marks.insert(cell[at]);
        }
    return marks.size() == 1 ? *marks.begin() : '\0';
}

class RowReader {
public:
    RowReader(const SheetTable& table, const SheetLayout& layout, bool left_handed)
        : table_(table), layout_(layout), mark_(decimal_mark(table, layout)), left_handed_(left_handed) {}

    SheetRow read(const CsvRow& row) const {
        SheetRow found{.line = row.line};
        for (const std::size_t index : layout_.names)
            if (found.name.empty()) found.name = row.cell(index);
        for (const SheetColumn& column : layout_.columns)
            if (const std::string_view cell = row.cell(column.index); column.flag == "style")
                found.gives_only_grip = style_text(std::string(cell)) != cell;
        try {
            found.flags = flags_of(row);
        } catch (const InputError& fault) {
            found.fault = fault.what();
        }
        return found;
    }

    bool is_required(const SheetColumn& column) const {
        const bool is_angle = heading_key(heading_of(column)).ends_with("angle") && column.flag != "wobble";
        return layout_.is_techdisc && (column.flag == "speed" || column.flag == "spin" || is_angle);
    }

private:
    const std::string& heading_of(const SheetColumn& column) const {
        return table_.header.cells[column.index];
    }

    std::vector<std::pair<std::string, std::string>> flags_of(const CsvRow& row) const {
        if (!row.fault.empty()) throw InputError(row.fault);
        if (is_summary(row))
            throw InputError(
                "it sums up other rows, so it is not flown; delete it, or rename it if it is a throw");
        if (row.cells.size() > table_.header.cells.size())
            throw InputError(fmt::format(
                "it has {} cells, but the header has {}; put quotes round a cell that holds a '{}'",
                row.cells.size(), table_.header.cells.size(), table_.separator));
        std::vector<std::pair<std::string, std::string>> flags;
        double last_number = 0;
        for (const SheetColumn& column : layout_.columns) {
            const std::string cell(row.cell(column.index));
            if (cell.empty() && is_required(column)) throw InputError(heading_of(column) + " is empty");
            if (cell.empty()) continue;
            if (!column.range) {
                flags.emplace_back(column.flag, column.flag == "style" ? style_text(cell) : cell);
                continue;
            }
            const double number = number_in(cell, column);
            // The same number in a second unit may have been rounded.
            if (flags.empty() || flags.back().first != column.flag)
                flags.emplace_back(column.flag, fmt::to_string(last_number = number));
            else if (std::abs(number - last_number) > 0.05 * std::abs(last_number))
                throw InputError(fmt::format("'{}' and another column give different values for {}",
                                             excerpt(heading_of(column)), column.flag));
        }
        if (flags.empty()) throw InputError("it gives no value for a throw");
        return flags;
    }

    // In the flag's own unit.
    double number_in(std::string cell, const SheetColumn& column) const {
        if (cell.starts_with('\'')) cell.erase(0, 1);
        for (const std::string_view space : {"\u00A0", "\u202F", " ", "'", "’"})
            if (const std::size_t at = cell.find(space);
                at != std::string::npos &&
                could_group_thousands(std::string(cell).replace(at, space.size(), "_"), '_'))
                cell.erase(at, space.size());
        const char grouping = mark_ == '.' ? ',' : '.';
        if (mark_ != 0 && could_group_thousands(cell, grouping)) std::erase(cell, grouping);
        // An export's forehands may spin the other way, which the style already says.
        if (layout_.is_techdisc && column.flag == "spin" && cell.starts_with('-')) cell.erase(0, 1);
        if (parse_number(cell) && !column.unit.empty()) cell += " " + column.unit;
        return parse_quantity(cell, column.range.value(), column.flag, doubtful_marks(column));
    }

    // Commas between the cells suggest a decimal point, but not where thousands are the usual values.
    std::string_view doubtful_marks(const SheetColumn& column) const {
        if (mark_ != 0) return "";
        const bool runs_to_thousands =
            column.flag == "spin" || column.flag == "altitude" || column.flag == "rate";
        return table_.separator == ',' && !runs_to_thousands ? "," : ",.";
    }

    std::string style_text(const std::string& cell) const {
        const std::string grip = lower_case(cell);
        if (grip != "backhand" && grip != "forehand") return cell;
        return fmt::format("{}h{}h", left_handed_ ? 'l' : 'r', grip[0]);
    }

    const SheetTable& table_;
    const SheetLayout& layout_;
    char mark_;
    bool left_handed_;
};

// A row of numbers may be a throw, so it is refused. Words are taken for a title.
void report_lines_above(const SheetTable& table, ThrowSheet& sheet) {
    std::vector<std::size_t> titles;
    for (const CsvRow& row : table.above) {
        if (std::ranges::count_if(row.cells,
                                  [](const std::string& cell) { return parse_number(cell).has_value(); }) > 1)
            sheet.rows.push_back(
                {.line = row.line,
                 .fault = fmt::format("it stands above the header, which is on line {}", table.header.line)});
        else
            titles.push_back(row.line);
    }
    if (!titles.empty())
        sheet.notes.push_back(
            fmt::format("what stands above the header is not used: line {}", fmt::join(titles, ", ")));
}

void check_speed(const SheetLayout& layout, const Arguments& flags, ThrowSheet& sheet) {
    for (const char* flag : {"speed", "preset"})
        if (flags.has(flag) || std::ranges::count(sheet.flag_names, flag) > 0) return;
    if (!layout.unused_speeds.empty())
        throw InputError(
            fmt::format("there is no speed column; if '{}' is the speed of the throw, rename it 'speed'",
                        joined(layout.unused_speeds, "' or '")));
    sheet.notes.emplace_back("there is no speed column, so each throw starts from the body's own release");
}

// A mark between thousands that was taken for a decimal one, or for the end of a cell, leaves such a spin.
void note_slow_spin(ThrowSheet& sheet) {
    for (const SheetRow& row : sheet.rows)
        for (const auto& [flag, value] : row.flags)
            if (const double rpm = flag == "spin" ? parse_number(value).value_or(0) : 0;
                rpm >= 1 && rpm < 3) {
                sheet.notes.push_back(fmt::format(
                    "the spin on line {} is read as {} rpm; if it is over a thousand, write it with no mark",
                    row.line, value));
                return;
            }
}

// Before any is loaded, since that is slow.
void limit_different(const std::vector<SheetRow>& rows, const std::vector<Flag>& flags, std::size_t most,
                     std::string_view what) {
    std::set<std::string> different;
    for (const SheetRow& row : rows) {
        std::string key;
        for (const auto& [flag, value] : row.flags)
            if (std::ranges::count(flags, flag, &Flag::name) > 0) key += fmt::format("{} {}\n", flag, value);
        if (row.fault.empty()) different.insert(key);
        if (different.size() > most)
            throw InputError(fmt::format("one file may use at most {} different {}; line {} has one more",
                                         most, what, row.line));
    }
}

ThrowSheet sheet_of(const SheetTable& table, const Arguments& flags) {
    const SheetLayout layout = layout_of(table);
    const RowReader reader(table, layout, flags.choice("hand", hand_names) == 1);
    ThrowSheet sheet{.is_techdisc = layout.is_techdisc, .notes = layout.notes};
    for (const SheetColumn& column : layout.columns) {
        if (std::ranges::count(sheet.flag_names, column.flag) > 0) continue;
        sheet.flag_names.push_back(column.flag);
        const auto is_gap = [&](const CsvRow& row) {
            const auto fills_it = [&](const SheetColumn& twin) {
                return twin.flag == column.flag && !row.cell(twin.index).empty();
            };
            return std::ranges::none_of(layout.columns, fills_it) && !is_summary(row);
        };
        if (const auto gap = std::ranges::find_if(table.rows, is_gap);
            gap != table.rows.end() && !reader.is_required(column) && !is_landing_column(column.flag))
            sheet.notes.push_back(fmt::format("'{}' is empty, first on line {}; the default is used there",
                                              table.header.cells[column.index], gap->line));
    }
    check_speed(layout, flags, sheet);
    if (sheet.flag_names.empty()) throw InputError("no column says anything about a throw");
    for (std::string& doubt : doubts_about(table, layout)) sheet.notes.push_back(std::move(doubt));
    report_lines_above(table, sheet);
    for (const CsvRow& row : table.rows) sheet.rows.push_back(reader.read(row));
    note_slow_spin(sheet);
    limit_different(sheet.rows, body_flags(), ThrowSheet::most_bodies, "bodies and masses");
    limit_different(sheet.rows, world_flags(), ThrowSheet::most_worlds, "worlds");
    return sheet;
}

} // namespace

Arguments SheetRow::over(Arguments others) const {
    if (!fault.empty()) throw InputError(fault);
    for (const auto& [flag, value] : flags) others.set(flag, value);
    return others;
}

std::string without_dashes(std::string_view message) {
    return std::string(message.substr(message.starts_with("--") ? 2 : 0));
}

ThrowSheet read_throw_sheet(const std::filesystem::path& file, const Arguments& flags) {
    const SheetTable table = read_sheet_table(file);
    try {
        return sheet_of(table, flags);
    } catch (const InputError& fault) {
        throw file_error(file, fault.what(), table.header.line);
    }
}

} // namespace updraft
