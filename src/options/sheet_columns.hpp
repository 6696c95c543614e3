// Which flag each heading of a spreadsheet stands for.
#pragma once

#include "formats/csv.hpp"

#include <string>
#include <vector>

namespace updraft {

struct SheetColumn {
    std::size_t index = 0;
    std::string flag;
    std::string unit; // Of its bare numbers; empty for the flag's own.
    bool is_number = false;
    bool is_unsigned = false;
    bool is_required = false;
};

struct SheetColumns {
    std::vector<SheetColumn> used;  // In the order of --help.
    std::vector<std::size_t> names; // Where a throw's name may be, best first.

    bool is_techdisc = false;

    // How much the row looks like a header.
    std::size_t score() const { return used.empty() ? 0 : used.size() + names.size(); }
};

// In any letter case and spelling of spaces, and with a unit, as in "Speed (mph)" or "height_ft".
SheetColumns match_columns(const std::vector<std::string>& headings);

// A line on each heading that stands for nothing. Throws InputError if two stand for one flag.
std::vector<std::string> notes_on_unused(const std::vector<std::string>& headings,
                                         const SheetColumns& columns);

} // namespace updraft
