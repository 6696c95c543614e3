#include "session/file_kind.hpp"

#include "formats/bag_file.hpp"
#include "formats/bodies/kinds.hpp"
#include "formats/heightmap_readers.hpp"
#include "formats/maps/mapped_course.hpp"
#include "formats/text.hpp"
#include "formats/toml_table.hpp"

#include <string>
#include <vector>

namespace updraft::session {

FileKind kind_of(const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    if (extension == ".txt" && is_esri_grid(file)) return FileKind::World;
    // Workbooks too, so that the reader of sheets can say how to save them.
    for (const char* sheet : {".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"})
        if (extension == sheet) return is_bag_file(file) ? FileKind::Bag : FileKind::Sheet;
    if (extension == ".json") return FileKind::SavedThrow;
    if (is_map_data(file)) return FileKind::Course;
    if (extension != ".toml") return FileKind::World;
    std::vector<std::string> words = body_kinds();
    words.insert(words.begin(), {"world", "course"});
    const std::string& word = words.at(TomlTable::open(file, words).choice("kind", words));
    if (word == "world") return FileKind::World;
    return word == "course" ? FileKind::Course : FileKind::Body;
}

} // namespace updraft::session
