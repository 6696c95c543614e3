// All that is kept from one run to the next. Nothing here throws: what goes wrong is listed in the faults.
// Throws may be loaded, and faults taken, while one other thread saves.
#pragma once

#include "lab/logbook.hpp"
#include "match/records.hpp"
#include "saves/saved_file.hpp"
#include "saves/settings_file.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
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
    void change(match::Records& records, const std::function<void(match::Records&)>& edit) override;

    std::vector<std::filesystem::path> list_throws() override;
    std::optional<lab::KeptThrow> load_throw(const std::filesystem::path& file) override;
    bool save(lab::KeptThrow& kept) override;
    bool remove(const lab::KeptThrow& kept) override;

    // For bodies that came in links, so that a throw which is saved with one can be thrown again.
    std::filesystem::path body_folder() const { return data_folder_ / "bodies"; }
    void keep_body(const std::filesystem::path& file, std::string_view text);

    // Empty if nothing is kept.
    std::filesystem::path course_folder() const {
        return data_folder_.empty() ? data_folder_ : data_folder_ / "courses";
    }

    // Each is told once.
    std::vector<std::string> take_faults();

private:
    struct Faults {
        std::mutex mutex;
        std::vector<std::string> waiting;
        std::set<std::string> told;
    };

    bool attempt(const std::function<void()>& change);
    void add_fault(std::string fault);
    std::filesystem::path read_or_pass_over(const std::filesystem::path& file, std::string_view kind,
                                            const Reader& reader);
    std::vector<std::filesystem::path> throw_files() const;

    std::filesystem::path settings_folder_;
    std::filesystem::path data_folder_;
    std::shared_ptr<Faults> faults_ = std::make_shared<Faults>();
    bool has_unsaved_records_ = false;
};

} // namespace updraft::saves
