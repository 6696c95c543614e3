// A confined thread is for a library that follows whatever paths and addresses it finds in a file.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace updraft {

// Runs the work on a new thread, waits for it, and throws what it throws. The kernel lets that thread make no
// socket, read only the files and folders in `readable`, and write only in a scratch folder, which is removed
// afterwards. The rules on files need Landlock, from Linux 5.13; without it the work runs all the same.
void run_confined(const std::vector<std::filesystem::path>& readable,
                  const std::function<void(const std::filesystem::path& scratch_folder)>& work);

} // namespace updraft
