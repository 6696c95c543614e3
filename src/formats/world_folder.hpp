// A world as a folder of plain files, which opens on any machine, and with no GDAL.
#pragma once

#include "core/output_file.hpp"
#include "world/description.hpp"

#include <filesystem>
#include <string_view>

namespace updraft {

enum class FileNames {
    Plain,
    // Each but the world's own has a checksum. A browser downloads them one by one into a folder that holds
    // earlier ones, and there a name must not stand for other contents.
    Unique,
};

// Packs the world, its course, and the fabrics and pictures that are not shipped. No file holds a path.
// The world's own file is last. Throws InputError if a picture cannot be read.
std::vector<NamedBytes> world_folder_files(const WorldDescription& world, FileNames names = FileNames::Plain);

// Writes one new file among the user's exports if the course needs only what is shipped, and otherwise a new
// folder with its ground, fabrics and pictures. Returns the file or the folder. `ground` is the world that
// the course lies in, whose own course is ignored.
std::filesystem::path export_course(const CourseDescription& course, const WorldDescription& ground,
                                    std::string_view stem);

} // namespace updraft
