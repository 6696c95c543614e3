#include "options/sheet_table.hpp"

#include "formats/file_io.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "options/sheet_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace updraft {
namespace {

constexpr int most_rows_searched = 50;

// How many of its cells are headings that we know. A row that is half numbers is data, such as "Wind, 5".
std::size_t heading_count(const CsvRow& row) {
    const auto is_number = [](const std::string& cell) { return parse_number(cell).has_value(); };
    const auto numbers = static_cast<std::size_t>(std::ranges::count_if(row.cells, is_number));
    if (2 * numbers >= row.cells.size()) return 0;
    return match_columns(row.cells).size();
}

// The header is the first row of headings, unless that is only a title such as "Speed" over a fuller one.
std::size_t find_header(std::string_view text, SheetTable& table) {
    std::size_t best = 0;
    CsvReader reader(text, table.separator);
    std::vector<CsvRow> seen;
    for (CsvRow row; seen.size() < most_rows_searched && reader.next(row); seen.push_back(row)) {
        const std::size_t count = heading_count(row);
        if (count == 0 && best > 0 && std::ranges::any_of(row.cells, starts_with_number)) break;
        if (count <= best) continue;
        best = count;
        table.header = row;
        table.above = seen;
    }
    return best;
}

// Only trying each separator tells which one the file uses.
SheetTable find_table(const std::filesystem::path& file, std::string_view text) {
    const bool is_cut = text.size() > mebibyte;
    if (is_cut) text = text.substr(0, text.rfind('\n', mebibyte) + 1);
    SheetTable best;
    std::pair<std::size_t, std::size_t> best_score;
    for (const char separator : {',', ';', '\t', '|'}) {
        SheetTable table{.separator = separator};
        const std::size_t known = find_header(text, table);
        const std::pair<std::size_t, std::size_t> score(known > 0 && table.header.cells.size() > 1 ? 1 : 0,
                                                        known);
        if (known == 0 || score <= best_score) continue;
        best_score = score;
        best = std::move(table);
    }
    if (best.header.cells.empty())
        throw file_error(file, fmt::format("has no header in its first {} rows{}; it needs columns such as "
                                           "speed, spin and launch, or a TechDisc export's",
                                           most_rows_searched,
                                           is_cut ? ", or within the limit of the first 1 MiB" : ""));
    return best;
}

// Words, and no numbers, stand under the columns of numbers. A throw with a name is more likely a bad row.
bool is_row_of_units(const CsvRow& row, const std::vector<SheetColumn>& columns) {

    bool has_unit = false;
    std::size_t filled = 0;
    for (const SheetColumn& column : columns) {
        if (!column.range || row.cell(column.index).empty()) continue;
        const std::string_view unit = bare_unit(row.cell(column.index));
        if (starts_with_number(unit) && !is_any_unit(unit)) return false;

        has_unit = has_unit || is_any_unit(unit);
        ++filled;
    }
    const std::size_t all_filled = row.cells.size() - std::ranges::count(row.cells, "");
    return has_unit || (filled > 0 && filled == all_filled);
}

bool starts_another_table(const CsvRow& row) {
    if (std::ranges::any_of(row.cells, starts_with_number)) return false;
    const std::size_t known = match_columns(row.cells).size();
    return known > 1 || known == row.cells.size();
}

// Returns true if the row is the table's units. Throws InputError if it begins something else.
bool take_units(const std::filesystem::path& file, const CsvRow& row, const std::vector<SheetColumn>& columns,
                SheetTable& table) {
    if (!row.fault.empty()) return false;
    if (starts_another_table(row))
        throw file_error(file, "a second table starts here, with other columns; give each table its own file",
                         row.line);
    if (!is_row_of_units(row, columns)) return false;
    if (table.rows.empty() && table.units.cells.empty()) {
        table.units = row;
        return true;
    }
    if (std::ranges::any_of(row.cells, [](const std::string& cell) { return is_any_unit(bare_unit(cell)); }))
        throw file_error(file, "the units change here; give each table its own file", row.line);
    return false;
}

void read_rows(const std::filesystem::path& file, std::string_view text, SheetTable& table) {
    constexpr std::size_t most_cells = 25 * SheetTable::most_rows;
    const std::vector<SheetColumn> columns = match_columns(table.header.cells);
    std::size_t cells = 0;
    bool owes_units = false;
    CsvReader reader(text, table.separator);
    for (CsvRow row; reader.next(row);) {
        // Exports that were joined end to end repeat their header.
        const bool is_repeat =
            row.fault.empty() && (row.cells == table.header.cells || row.cells == table.units.cells);
        if (row.line <= table.header.line) continue;
        if (std::exchange(owes_units, row.cells == table.header.cells && !table.units.cells.empty()) &&
            !is_repeat)
            throw file_error(file,
                             "the header is repeated above this line, but not its units; repeat them, or "
                             "give each table its own file",
                             row.line);
        if (is_repeat || take_units(file, row, columns, table)) continue;
        cells += row.cells.size();
        if (table.rows.size() == SheetTable::most_rows || cells > most_cells)
            throw file_error(file, fmt::format("has more than the limit of {} rows or {} cells",
                                               SheetTable::most_rows, most_cells));
        table.rows.push_back(row);
    }
}

} // namespace

std::string_view bare_unit(std::string_view cell) {
    if (cell.size() > 1 && (cell.starts_with('(') || cell.starts_with('[')) &&
        (cell.ends_with(')') || cell.ends_with(']')))
        cell = trimmed(cell.substr(1, cell.size() - 2));
    return cell == "-" ? "" : cell;
}

SheetTable read_sheet_table(const std::filesystem::path& file) {
    const std::string text = read_text(file, 32 * mebibyte);
    if (text.starts_with("PK\3\4") || text.starts_with("\u00D0\u00CF"))
        throw file_error(file, "is a workbook, not text; save it as CSV");
    SheetTable table = find_table(file, text);
    if (!table.header.fault.empty()) throw file_error(file, table.header.fault, table.header.line);

    read_rows(file, text, table);
    if (table.rows.empty() && !table.units.cells.empty()) std::swap(table.rows.emplace_back(), table.units);
    if (table.rows.empty()) throw file_error(file, "has a header but no throws below it");
    return table;
}

} // namespace updraft
