#include "options/throw_sheet.hpp"

#include "formats/file_io.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "options/sheet_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft {
namespace {

struct SheetHeader {
    char separator = ',';
    CsvRow row;
    SheetColumns columns;
};

constexpr int most_rows_searched = 50;

// Titles may stand above it, and only trying each separator tells which the file uses.
SheetHeader find_header(std::string_view text) {

    if (text.size() > mebibyte) text = text.substr(0, text.rfind('\n', mebibyte) + 1);
    SheetHeader best;
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvReader reader(text, separator);
        CsvRow row;
        for (int count = 0; count < most_rows_searched && reader.next(row); ++count)
            if (SheetColumns columns = match_columns(row.cells); columns.score() > best.columns.score())
                best = {separator, row, std::move(columns)};
    }
    return best;
}

// A row of units right below the header belongs to it.
void take_units(const CsvRow& row, SheetHeader& header) {
    const auto has_digit = [](const std::string& cell) {
        return cell.find_first_of("0123456789") != std::string::npos;
    };
    if (std::ranges::any_of(row.cells, has_digit) || row.cells.size() > header.row.cells.size()) return;
    std::vector<std::string> headings = header.row.cells;
    for (const SheetColumn& column : header.columns.used)
        if (column.is_number && column.unit.empty() && column.index < row.cells.size())
            headings[column.index] += " " + row.cells[column.index];
    SheetColumns columns = match_columns(headings);
    if (columns.used.size() < header.columns.used.size()) return;
    if (std::ranges::none_of(columns.used, [&](const SheetColumn& column) {
            return column.is_number && column.index < row.cells.size() && !row.cells[column.index].empty();
        }))
        return;
    header.columns = std::move(columns);
    header.row.line = row.line;
}

bool is_summary(const CsvRow& row) {
    static const std::vector<std::string> words{"total", "totals", "sum", "average", "avg", "mean", "median"};
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    return first != row.cells.end() &&
           std::ranges::count(words, lower_case(first->substr(0, first->find(':')))) > 0;
}

std::vector<CsvRow> rows_below(const std::filesystem::path& file, std::string_view text,
                               SheetHeader& header) {
    constexpr std::size_t most_cells = 25 * ThrowSheet::most_rows;
    std::vector<CsvRow> rows;
    std::size_t cells = 0;
    CsvReader reader(text, header.separator);
    for (CsvRow row; reader.next(row);) {
        if (row.line <= header.row.line || row.cells == header.row.cells) continue;
        if (rows.empty()) take_units(row, header);
        if (row.line == header.row.line) continue;
        if (is_summary(row))
            row.fault = "it sums up other rows, so it is not flown; delete it, or rename it if it is a throw";
        cells += row.cells.size();
        if (rows.size() == ThrowSheet::most_rows || cells > most_cells)
            throw file_error(file, fmt::format("has more than the limit of {} rows or {} cells",
                                               ThrowSheet::most_rows, most_cells));
        rows.push_back(row);
    }
    if (rows.empty()) throw file_error(file, "has a header but no throws below it");
    return rows;
}

// The decimal mark that the file's unambiguous numbers agree on, or 0.
char decimal_mark(const std::vector<CsvRow>& rows, const SheetColumns& columns) {
    std::string marks;
    for (const CsvRow& row : rows)
        for (const SheetColumn& column : columns.used) {
            if (!column.is_number || column.index >= row.cells.size()) continue;
            const std::string& cell = row.cells[column.index];
            const std::size_t at = cell.find_last_of(".,");
            if (at != std::string::npos && !could_group_thousands(cell, cell[at]) &&
                marks.find(cell[at]) == std::string::npos)
                marks += cell[at];
        }
    return marks.size() == 1 ? marks[0] : '\0';
}

std::string number_text(std::string cell, const SheetColumn& column, char mark) {
    if (cell.starts_with('\'')) cell.erase(0, 1);
    for (const std::string_view space : {"\u00A0", "\u202F", " "})
        if (const std::size_t at = cell.find(space);
            at != std::string::npos &&
            could_group_thousands(std::string(cell).replace(at, space.size(), "_"), '_'))
            cell.erase(at, space.size());
    const char grouping = mark == '.' ? ',' : '.';
    if (mark != 0 && could_group_thousands(cell, grouping)) std::erase(cell, grouping);
    if (mark == ',' && cell.find('.') == std::string::npos) std::ranges::replace(cell, ',', '.');
    if (column.is_unsigned && cell.starts_with('-')) cell.erase(0, 1);
    return parse_number(cell) ? cell + column.unit : cell;
}

std::string style_text(const std::string& cell, bool left_handed) {
    const std::string grip = lower_case(cell);
    if (grip != "backhand" && grip != "forehand") return cell;
    return fmt::format("{}h{}h", left_handed ? 'l' : 'r', grip[0]);
}

SheetRow to_sheet_row(const CsvRow& row, const SheetHeader& header, char mark, bool left_handed) {
    SheetRow found{.line = row.line, .fault = row.fault};
    const auto cell_at = [&](std::size_t index) {
        return index < row.cells.size() ? row.cells[index] : std::string();
    };
    const auto refuse = [&](const std::string& cause) {
        if (found.fault.empty()) found.fault = cause;
    };
    if (row.cells.size() > header.row.cells.size())
        refuse(
            fmt::format("it has {} cells, but the header has {}; put quotes round a cell that holds a '{}'",
                        row.cells.size(), header.row.cells.size(), header.separator));
    for (const std::size_t index : header.columns.names)
        if (found.name.empty()) found.name = cell_at(index);
    for (const SheetColumn& column : header.columns.used) {
        const std::string cell = cell_at(column.index);
        if (cell.empty() && column.is_required) refuse(header.row.cells[column.index] + " is empty");
        if (cell.empty()) continue;
        const std::string text = column.flag == "style" ? style_text(cell, left_handed) : cell;
        found.flags.emplace_back(column.flag, column.is_number ? number_text(cell, column, mark) : text);
    }
    if (found.flags.empty()) refuse("it gives no value for a throw");
    return found;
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

ThrowSheet read_throw_sheet(const std::filesystem::path& file, bool left_handed) {
    const std::string text = read_text(file, 32 * mebibyte);
    if (text.starts_with("PK\3\4") || text.starts_with("\u00D0\u00CF"))
        throw file_error(file, "is a workbook, not text; save it as CSV");
    SheetHeader header = find_header(text);
    if (header.columns.used.empty())
        throw file_error(file, fmt::format("has no header in its first {} rows; it needs columns such as "
                                           "speed, spin and launch, or a TechDisc export's",
                                           most_rows_searched));
    ThrowSheet sheet{.is_techdisc = header.columns.is_techdisc};
    try {
        sheet.notes = notes_on_unused(header.row.cells, header.columns);
    } catch (const InputError& fault) {
        throw file_error(file, fault.what(), header.row.line);
    }

    const std::vector<CsvRow> rows = rows_below(file, text, header);
    for (const SheetColumn& column : header.columns.used) {
        sheet.flag_names.push_back(column.flag);
        const auto gap = std::ranges::find_if(rows, [&](const CsvRow& row) {
            return column.index >= row.cells.size() || row.cells[column.index].empty();
        });
        if (gap != rows.end() && !column.is_required)
            sheet.notes.push_back(fmt::format("'{}' is empty, first on line {}; the default is used there",
                                              header.row.cells[column.index], gap->line));
    }
    const char mark = decimal_mark(rows, header.columns);
    for (const CsvRow& row : rows) sheet.rows.push_back(to_sheet_row(row, header, mark, left_handed));
    return sheet;
}

} // namespace updraft
