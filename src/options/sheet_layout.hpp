// What each column of a table of throws is used for.
#pragma once

#include "formats/table.hpp"

#include <updraft/range.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {

// A sheet may also have these columns, which say where and when the first contact was measured.
constexpr std::string_view landed_east = "landed-east";
constexpr std::string_view landed_north = "landed-north";
constexpr std::string_view landed_distance = "landed-distance";
constexpr std::string_view landed_time = "landed-time";

inline bool is_landing_column(std::string_view name) { return name.starts_with("landed-"); }

// Returns the fields in the order of --help, and then the landing's columns.
const KnownColumns& throw_columns();

struct SheetColumn : TableColumn {
    std::optional<Range> range; // A column of words has none.
};

struct SheetLayout {
    std::vector<SheetColumn> columns; // They are in the order of `throw_columns`, and every unit is known.
    std::vector<std::size_t> names;   // A throw's name may be in these columns, best first.
    bool is_techdisc = false;
    std::vector<std::string> notes;         // They name every other column.
    std::vector<std::string> unused_speeds; // These are headings such as "Ball speed".
};

// Throws InputError, with no file or line, if a unit is not known or the table is not one of throws.
SheetLayout layout_of(const Table& table);

// Returns notes on columns whose bare numbers may be in another unit. Throws InputError if a title, or a
// column such as "Unit", names a unit that one of them may be in.
std::vector<std::string> doubts_about(const Table& table, const SheetLayout& layout);

} // namespace updraft
