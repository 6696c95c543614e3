// All that is kept from one run to the next. Nothing here throws: what goes wrong is listed in the faults.
#pragma once

#include "lab/logbook.hpp"
#include "match/records.hpp"
#include "saves/saved_file.hpp"
#include "saves/settings_file.hpp"

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::saves {

class Store final : public lab::ThrowStore, public match::RecordStore {
public:
    static constexpr std::size_t most_throws = 500;

    // Keeps nothing, and reports nothing.
    Store() = default;
    Store(std::filesystem::path settings_folder, std::filesystem::path data_folder);
    // In the platform's usual folders.
    static Store usual();

    game::Settings load_settings();
    void save(const game::Settings& settings);

    void refresh(match::Records& records) override;
    void save(const match::Records& records) override;

    std::vector<lab::KeptThrow> load_throws() override;
    bool save(lab::KeptThrow& kept) override;
    bool remove(const lab::KeptThrow& kept) override;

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
