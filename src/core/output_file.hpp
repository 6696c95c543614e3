// The one way in which a file is written. If anything fails, the old file stays as it was.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {

// Bytes go to a draft beside the file, which `commit` renames over it. A pipe, a terminal or a device is
// written directly. A place that cannot take the file throws InputError, and any other failure
// std::runtime_error.
class OutputFile {
public:
    enum class Mode {
        Whole,
        Streamed, // With no old contents to lose, the file itself grows, so that it can be watched.
    };

    // Throws what the constructor would, and changes nothing.
    static void check(const std::filesystem::path& file);

    explicit OutputFile(std::filesystem::path file, Mode mode = Mode::Whole);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    // If it fails, no part of `bytes` is left in a file.
    void write(std::string_view bytes);
    void commit();
    // For work that was cut short: keeps what was written, but not in place of an old file. Returns where.
    std::filesystem::path commit_partial();

private:
    void open_draft();
    void rename_draft(const std::filesystem::path& name);

    std::filesystem::path file_;
    std::filesystem::path target_; // With links followed, since a rename would replace the link.
    std::filesystem::path draft_;  // Empty if the file is written directly, or once it is committed.
    int descriptor_ = -1;
    bool can_cut_back_ = false;
    std::int64_t size_bytes_ = 0;
};

void write_bytes(const std::filesystem::path& file, std::string_view bytes);

// Writes under a name of its own, from the local time, so that such files sort by age. Makes the folder.
std::filesystem::path write_new_file(const std::filesystem::path& folder, std::string_view stem,
                                     std::string_view extension, std::string_view bytes);

struct NamedBytes {
    std::string name;
    std::string bytes;
};

// The same for a folder of files. If one of them cannot be written, the new folder is removed.
std::filesystem::path write_new_folder(const std::filesystem::path& folder, std::string_view stem,
                                       const std::vector<NamedBytes>& files);

// Whether writing one would replace the other, through any link. Neither need exist.
bool is_same_file(const std::filesystem::path& first, const std::filesystem::path& second);

// Removes the files "PREFIX*.tmp" that no running program is writing, such as those that a kill left.
void remove_stale_drafts(const std::filesystem::path& folder, std::string_view prefix);

// While it lives, no other Updraft holds one on the folder. Makes the folder.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_ = -1;
};

} // namespace updraft
