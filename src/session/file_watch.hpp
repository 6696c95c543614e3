#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace updraft::session {

// Notices when files are saved.
class FileWatch {
public:
    void watch(const std::string& id, const std::filesystem::path& file);
    // The ids of files that have changed, and have then stayed the same for a moment: editors save in steps.
    std::vector<std::string> poll(double frame_s);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static Stamp stamp_of(const std::filesystem::path& file);

    struct Watched {
        std::filesystem::path file;
        Stamp loaded;
        Stamp seen;
    };
    std::map<std::string, Watched> watched_;
    double waited_s_ = 0;
};

} // namespace updraft::session
