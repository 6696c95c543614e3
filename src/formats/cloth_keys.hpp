#pragma once

#include "formats/toml_table.hpp"
#include "world/description.hpp"

#include <vector>

namespace updraft {

// Returns what a [[cloths]] table gives if it names neither a fabric nor a picture.
PlacedCloth usual_flag();

bool is_shipped_picture(const std::filesystem::path& file);

// These read and write the [[cloths]] tables of a world file or a course file.
std::vector<CourseCloth> read_cloths(const TomlTable& top, std::size_t most, double usual_heading_deg);
std::string cloths_toml(const std::vector<CourseCloth>& cloths);
// Writes one such table, with these names for its fabric and its picture.
std::string cloth_toml(const ClothDef& def, std::string_view fabric, std::string_view picture);

} // namespace updraft
