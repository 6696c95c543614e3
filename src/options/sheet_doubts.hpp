// Signs that a table's numbers do not mean what its headings say.
#pragma once

#include "options/sheet_layout.hpp"

namespace updraft {

// Returns notes. Throws InputError if a title or a column such as "Unit" names a unit that a column may be
// in.
std::vector<std::string> doubts_about(const SheetTable& table, const SheetLayout& layout);

// Whether its first cell is a word such as "Total".
bool is_summary(const CsvRow& row);

} // namespace updraft
