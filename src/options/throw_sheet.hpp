// A spreadsheet of throws, in our own columns or a TechDisc export's, as flags for each row.
#pragma once

#include "options/command_line.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft {

struct SheetRow {
    std::size_t line = 0;
    std::string name;
    std::vector<std::pair<std::string, std::string>> flags;
    std::string fault; // Empty unless the row is malformed.

    // This row's flags over the others. Throws InputError with the fault, if there is one.
    Arguments over(Arguments others) const;
};

struct ThrowSheet {
    static constexpr std::size_t most_rows = 100000;

    bool is_techdisc = false;
    std::vector<std::string> flag_names; // In the order of --help.
    std::vector<std::string> notes;      // About columns that are not used, or have gaps.
    std::vector<SheetRow> rows;
};

// A message about a flag, as one about its column.
std::string without_dashes(std::string_view message);

// The hand goes with a row's "Backhand" or "Forehand". Throws InputError if the file has no header or
// no rows, or is past a limit; a bad row is only marked.
ThrowSheet read_throw_sheet(const std::filesystem::path& file, bool left_handed);

} // namespace updraft
