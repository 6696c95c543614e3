// CSV as spreadsheets write it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace updraft {

struct CsvRow {
    static constexpr std::size_t most_cells = 256;

    std::size_t line = 0;           // The row starts on this line.
    std::vector<std::string> cells; // The cells are trimmed, and empty ones at the end are dropped.
    std::string fault;              // The fault is empty unless the row is malformed.

    std::string_view cell(std::size_t index) const {
        return index < cells.size() ? std::string_view(cells[index]) : "";
    }
};

// The text must outlive the reader.
class CsvReader {
public:
    CsvReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

    // Skips empty rows, and returns false at the end.
    bool next(CsvRow& row);

private:
    std::string take_cell(CsvRow& row);

    std::string_view text_;
    char separator_;
    std::size_t line_ = 1;
};

// Adds quotes where they are needed, and a ' before anything that a spreadsheet would run as a formula.
std::string csv_text_cell(std::string_view text);

} // namespace updraft
