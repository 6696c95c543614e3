// The player's own courses on disk: those that are saved, and in the folder "drafts" those that are not yet.
#pragma once

#include "world/description.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace updraft::editor {

struct ListedCourse {
    std::string name;
    std::string source; // A shipped name or a file.
    bool is_draft = false;
};

class CourseFolder {
public:
    // With an empty path nothing is kept, and saving throws.
    explicit CourseFolder(const std::filesystem::path& folder);

    // The shipped courses, and then the player's. One that cannot be read is listed by its file's name.
    std::vector<ListedCourse> list() const;
    bool is_draft(const std::filesystem::path& file) const;

    // Empty if nothing is kept. It is not written yet.
    std::filesystem::path new_draft_file() const;
    static void write(const std::filesystem::path& file, const CourseDescription& course);
    static void remove(const std::filesystem::path& file);

    // Over `earlier` if that is one of the saved courses and has the same name, and otherwise to a new file,
    // unless one holds just this already. Returns the file.
    std::filesystem::path save(const CourseDescription& course,
                               const std::filesystem::path& earlier = {}) const;

private:
    std::filesystem::path folder_;
};

// Letters, digits and dashes, for a file's name.
std::string file_stem_for(const std::string& name);

} // namespace updraft::editor
