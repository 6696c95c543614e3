#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace updraft::test {

// A folder that is removed with its owner. Its name has a space and accents, as users' folders do.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(std::string_view name) const { return (folder_ / name).string(); }
    // Returns the path.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path folder_;
};

// Runs the work as on a disk that has no room for a larger file, as "ulimit -f" does.
void with_file_size_limit(std::size_t size_bytes, const std::function<void()>& work);

std::string contents(const std::filesystem::path& file);
// Throws if `old_text` is absent, so that a test cannot pass on an edit that missed.
std::string replaced(std::string text, std::string_view old_text, std::string_view new_text);

} // namespace updraft::test
