// These functions change a folder that other windows change too.
#pragma once

#include "core/output_file.hpp"
#include "core/platform.hpp"

#include <filesystem>

namespace updraft {

struct HeldFiles {
    HeldFiles() { platform::hold_files(true); }
    HeldFiles(const HeldFiles&) = delete;
    HeldFiles& operator=(const HeldFiles&) = delete;
    ~HeldFiles() { platform::hold_files(false); }
};

// Runs a change that reads files and then writes them, so that no other window's change comes in between. The
// desktop locks the folder. A browser's tabs have no such lock, so there the change is run again if another
// tab wrote first.
template <class Change>
auto change_folder(const std::filesystem::path& folder, const Change& change) {
    constexpr int most_tries = 20;
    const FolderLock lock(folder);
    const HeldFiles held;
    for (int tries = 1; tries < most_tries; ++tries) {
        try {
            return change();
        } catch (const platform::StaleFile&) {
            continue;
        }
    }
    return change();
}

inline void remove_file(const std::filesystem::path& file) {
    if (std::filesystem::remove(file)) platform::note_file_change(file);
}

} // namespace updraft
