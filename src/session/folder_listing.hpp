// What the file browser shows.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace updraft::session {

struct FolderListing {
    static constexpr std::size_t most_entries = 5000;

    struct Entry {
        std::string name;
        bool is_folder;
    };

    std::filesystem::path folder;
    // Folders come first. Hidden entries, and files that the game cannot open, are left out.
    std::vector<Entry> entries;
};

// Throws InputError if it cannot be read.
FolderListing list_folder(const std::filesystem::path& folder);

} // namespace updraft::session
