// CSV as spreadsheets write it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace updraft {

struct CsvRow {
    static constexpr std::size_t most_cells = 256;

    std::size_t line = 0;           // On which it starts.
    std::vector<std::string> cells; // Trimmed. Empty ones at the end are dropped.
    std::string fault;              // Empty unless the row is malformed.

    std::string_view cell(std::size_t index) const {
        return index < cells.size() ? std::string_view(cells[index]) : "";
    }
};

// The text must outlive it.
class CsvReader {
public:
    CsvReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

    // Skips empty rows. False at the end.
    bool next(CsvRow& row);

private:
    std::string take_cell(CsvRow& row);

    std::string_view text_;
    char separator_;
    std::size_t line_ = 1;
};

// Quoted where it must be, and with a ' before anything that a spreadsheet would run as a formula.
std::string csv_text_cell(std::string_view text);

} // namespace updraft
