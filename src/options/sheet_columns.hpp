// Which flag each heading of a spreadsheet stands for.
#pragma once

#include <updraft/range.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {

struct SheetColumn {
    std::size_t index = 0;
    std::string flag;
    std::optional<Range> range; // Empty for a column of words.
    std::string unit; // Of its bare numbers, as the heading spells it. It may be none that is known.
};

// Columns that are no flag of a throw, but say where and when its first contact was measured.
struct LandingColumn {
    std::string_view name;
    Range range;
};
constexpr LandingColumn landed_east{"landed-east", {-2000, 2000, "m"}};
constexpr LandingColumn landed_north{"landed-north", {-2000, 2000, "m"}};
constexpr LandingColumn landed_distance{"landed-distance", {0, 2000, "m"}};
constexpr LandingColumn landed_time{"landed-time", {0, 120, "s"}};

bool is_landing_column(std::string_view name);

// The letters and digits of a heading, in lower case.
std::string heading_key(std::string_view heading);

// In the order of --help. A heading is a flag's name in any case and spelling of spaces, and then perhaps a
// unit, as in "Speed (mph)" or "height_ft". Several may stand for one flag.
std::vector<SheetColumn> match_columns(const std::vector<std::string>& headings);

// "the column 'X' is not used", with the flag that may have been meant.
std::string unused_column_note(const std::string& heading);

} // namespace updraft
