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
    std::string fault;            // Empty unless the row is malformed.
    bool gives_only_grip = false; // Its style was "Backhand" or "Forehand", and the hand has been added.

    // This row's flags over the others. Throws InputError with the fault, if there is one.
    Arguments over(Arguments others) const;
};

struct ThrowSheet {
    static constexpr std::size_t most_bodies = 10000;
    static constexpr std::size_t most_worlds = 8;

    bool is_techdisc = false;
    std::vector<std::string> flag_names; // In the order of --help.
    std::vector<std::string> notes;      // About columns and lines that are not used, and gaps.
    std::vector<SheetRow> rows;
};

// A message about a flag, as one about its column.
std::string without_dashes(std::string_view message);

// `flags` are those that fill in what the rows leave out. Throws InputError if the file as a whole cannot be
// used or is past a limit; a bad row is only marked.
ThrowSheet read_throw_sheet(const std::filesystem::path& file, const Arguments& flags);

} // namespace updraft
