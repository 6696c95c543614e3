// All that is kept from one run to the next. Nothing here throws: what goes wrong is listed in the faults.
#pragma once

#include "game/logbook.hpp"
#include "saves/saved_file.hpp"
#include "saves/settings.hpp"
#include "sport/records.hpp"

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::saves {

class Store {
public:
    static constexpr std::size_t most_throws = 500;

    // Keeps nothing, and reports nothing.
    Store() = default;
    Store(std::filesystem::path settings_folder, std::filesystem::path data_folder);
    // In the platform's usual folders.
    static Store usual();

    Settings load_settings();
    void save(const Settings& settings);

    // Replaces them with the file's, unless there is none or it is behind them.
    void refresh(sport::Records& records);
    void save(const sport::Records& records);

    // Oldest first.
    std::vector<game::KeptThrow> load_throws();
    // Gives it a file if it has none. False if it could not be saved.
    bool save(game::KeptThrow& kept);
    bool remove(const game::KeptThrow& kept);

    // Each is told once.
    std::vector<std::string> take_faults();

private:
    bool attempt(const std::function<void()>& change);
    bool save_over(const std::filesystem::path& file, std::string_view kind, const Reader& check,
                   const Json& contents);
    std::vector<std::filesystem::path> throw_files() const;

    std::filesystem::path settings_folder_;
    std::filesystem::path data_folder_;
    std::vector<std::string> faults_;
    std::set<std::string> told_;
    bool has_unsaved_records_ = false;
};

} // namespace updraft::saves
