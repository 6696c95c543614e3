// The files of the course that is being edited: its saved file and its draft.
#pragma once

#include "editor/course_folder.hpp"

#include <filesystem>
#include <string>

namespace updraft::editor {

// A file is replaced or removed only if it still holds what this editor last read or wrote. Otherwise another
// window has changed it, and both versions are kept. Every call reads or writes the disk.
class CourseFiles {
public:
    struct Saved {
        CourseDescription course; // As it was written. A copy has a new id and a new name.
        std::filesystem::path file;
        bool is_copy = false; // The course had been changed elsewhere, and that version stays as it is.
    };

    // `source` is the file or the shipped name that the course is opened from, and is empty for a new course.
    CourseFiles(CourseFolder folder, const std::string& source);

    // Names the course, once it has been read. A draft then finds the saved course that it belongs to.
    void identify(const std::string& course_id);

    // Empty if the course has never been saved.
    const std::filesystem::path& saved_file() const { return saved_.file; }
    // The file that the draft is in, or will be in. Empty if nothing is kept.
    const std::filesystem::path& draft_file() const { return draft_.file; }

    void write_draft(CourseDescription course);
    // Writes nothing if the draft is still as it was opened, so that it works on a full disk.
    void restore_draft(const CourseDescription& as_opened);
    void remove_draft();
    // Also removes the draft.
    Saved save(CourseDescription course);

private:
    struct KnownFile {
        std::filesystem::path file;
        std::string checksum; // Of what it held when it was last read or written.

        bool has_changed() const;
    };

    void find_saved_file();

    CourseFolder folder_;
    std::string id_;
    KnownFile saved_;
    KnownFile draft_;
    bool has_written_draft_ = false;
};

} // namespace updraft::editor
