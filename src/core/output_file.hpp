// Every file is written through these functions, so that a failure leaves the old file as it was.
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
        Streamed, // If there are no old contents to lose, the file itself grows, so that it can be watched.
    };

    // Throws what the constructor would, and changes nothing.
    static void check(const std::filesystem::path& file);

    explicit OutputFile(std::filesystem::path file, Mode mode = Mode::Whole);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    // If the write fails, no part of `bytes` is left in the file.
    void write(std::string_view bytes);
    void commit();
    // Keeps the output of work that was cut short, without replacing an old file. Returns its path.
    std::filesystem::path commit_partial();

private:
    void open_draft();
    void rename_draft(const std::filesystem::path& name);

    std::filesystem::path file_;
    // This is `file_` with links followed, since a rename would replace a link.
    std::filesystem::path target_;
    std::filesystem::path draft_; // There is no draft if the file is written directly, or after a commit.
    int descriptor_ = -1;
    bool can_cut_back_ = false;
    std::int64_t size_bytes_ = 0;
};

void write_bytes(const std::filesystem::path& file, std::string_view bytes);

// Writes a file whose name holds the local time, so that such files sort by age. Makes the folder if need be.
std::filesystem::path write_new_file(const std::filesystem::path& folder, std::string_view stem,
                                     std::string_view extension, std::string_view bytes);

struct NamedBytes {
    std::string name;
    std::string bytes;
};

// Writes a new folder of files, named in the same way. If one cannot be written, the folder is removed.
std::filesystem::path write_new_folder(const std::filesystem::path& folder, std::string_view stem,
                                       const std::vector<NamedBytes>& files);

// Returns whether writing one file would replace the other, through any link. Neither need exist.
bool is_same_file(const std::filesystem::path& first, const std::filesystem::path& second);

// Removes the files "PREFIX*.tmp" that no running program is writing, such as those that a kill left.
void remove_stale_drafts(const std::filesystem::path& folder, std::string_view prefix);

// A lock that only one Updraft can hold on a folder at a time. It makes the folder if need be.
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
