// What each column of a table of throws is used for.
#pragma once

#include "options/sheet_columns.hpp"
#include "options/sheet_table.hpp"

namespace updraft {

struct SheetLayout {
    std::vector<SheetColumn> columns; // In the order of --help. Every unit is known.
    std::vector<std::size_t> names;   // Where a throw's name may be, best first.
    bool is_techdisc = false;
    std::vector<std::string> notes;         // Every other column is named in one.
    std::vector<std::string> unused_speeds; // Headings such as "Ball speed".
};

// Throws InputError, with no file or line, if a unit is not known or the table is not one of throws.
SheetLayout layout_of(const SheetTable& table);

} // namespace updraft
