#include "session/file_watch.hpp"

#include <utility>

namespace updraft::session {

FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

void FileWatch::watch(const std::string& id, const std::filesystem::path& file) {
    watched_[id] = {file, stamp_of(file), stamp_of(file)};
}

std::vector<std::string> FileWatch::poll(double frame_s) {
    constexpr double interval_s = 0.2;
    std::vector<std::string> saved;
    waited_s_ += frame_s;
    if (waited_s_ < interval_s) return saved;
    waited_s_ = 0;
    for (auto& [id, watched] : watched_) {
        const Stamp now = stamp_of(watched.file);
        if (std::exchange(watched.seen, now) == now && std::exchange(watched.loaded, now) != now)
            saved.push_back(id);
    }
    return saved;
}

} // namespace updraft::session
