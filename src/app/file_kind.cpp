#include "app/file_kind.hpp"

#include "formats/text.hpp"
#include "formats/toml_table.hpp"

#include <array>
#include <string>
#include <vector>

namespace updraft::app {

FileKind kind_of(const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    // Workbooks too, so that the reader of sheets can say how to save them.
    for (const char* sheet : {".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"})
        if (extension == sheet) return FileKind::Sheet;
    if (extension != ".toml") return FileKind::World;
    const std::vector<std::string> words{"world", "course", "disc", "spear"};
    constexpr std::array kinds{FileKind::World, FileKind::Course, FileKind::Body, FileKind::Body};
    return kinds.at(TomlTable::open(file, words).choice("kind", words));
}

} // namespace updraft::app
