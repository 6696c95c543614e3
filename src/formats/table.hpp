// The one table in a spreadsheet: its separator, its header, its units and its rows. The caller says which
// columns it knows, and gives the cells their meaning.
#pragma once

#include "formats/csv.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {

struct KnownColumn {
    std::vector<std::string> names;       // The column's own name comes first, then others, best first.
    std::optional<std::string_view> unit; // A column of words has no value here, and plain numbers have "".
};

using KnownColumns = std::vector<KnownColumn>;

struct TableColumn {
    std::size_t index = 0;
    std::string name;     // This is the known column's own name.
    std::size_t rank = 0; // The heading uses the name of this index.
    std::string unit;     // The unit is as the heading spells it, so it may be one that nobody knows.
};

struct Table {
    static constexpr std::size_t most_rows = 100000;

    char separator = ',';
    std::vector<CsvRow> above; // These rows, such as titles, stand over the header.
    CsvRow header;
    std::vector<TableColumn> columns; // The columns are as `match_columns` gives them.
    CsvRow units;                     // It has no cells unless a row of units follows the header.
    std::vector<CsvRow> rows;
};

// Returns the letters and digits of a heading, in lower case.
std::string heading_key(std::string_view heading);
// Takes the brackets off a cell of the row of units. "-" is no unit.
std::string_view bare_unit(std::string_view cell);

// A heading is one of a column's names, in any letter case and with any spaces, and then perhaps a unit, as
// in "Speed (mph)" or "height_ft". The result is in the order of `known`, and several may share a name.
std::vector<TableColumn> match_columns(const std::vector<std::string>& headings, const KnownColumns& known);

// "Total" and "Average speed" are such labels, but a name such as "Mean Machine" is not.
bool is_summary_label(std::string_view label, const KnownColumns& known);
// A row is a summary if its first cell is such a label.
bool is_summary(const CsvRow& row, const KnownColumns& known);

// Gives a table with no rows, and with no columns either if the text has no header.
Table find_header(std::string_view text, const KnownColumns& known);

// Throws InputError if the file has a second table or is past a limit. If it has no header, the error ends
// with `need`, which says what columns to give it.
Table read_table(const std::filesystem::path& file, std::size_t limit_bytes, const KnownColumns& known,
                 std::string_view need);

} // namespace updraft
