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
    std::vector<Entry>
        entries; // Folders first. Hidden ones, and files that the game cannot open, are left out.
};

// Throws InputError if it cannot be read.
FolderListing list_folder(const std::filesystem::path& folder);

} // namespace updraft::session
