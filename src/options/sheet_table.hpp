// Finds the one table in a spreadsheet: its header, its units and its rows.
#pragma once

#include "formats/csv.hpp"

#include <filesystem>
#include <vector>

namespace updraft {

struct SheetTable {
    static constexpr std::size_t most_rows = 100000;

    char separator = ',';
    std::vector<CsvRow> above; // Titles, or whatever else stands over the header.
    CsvRow header;
    CsvRow units; // Has no cells unless a row of units follows the header.
    std::vector<CsvRow> rows;
};

// A cell of the row of units, without its brackets. "-" is no unit.
std::string_view bare_unit(std::string_view cell);

// Throws InputError if the file has no header, no rows or a second table, or is past a limit.
SheetTable read_sheet_table(const std::filesystem::path& file);

} // namespace updraft
