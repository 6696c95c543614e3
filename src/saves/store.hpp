// All that is kept from one run to the next. Nothing here throws: what goes wrong is listed in the faults.
// The settings, the records and the throws may each be used by a thread of their own.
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

    // A default store keeps nothing, and reports nothing.
    Store() = default;
    Store(std::filesystem::path settings_folder, std::filesystem::path data_folder);
    // Returns a store in the platform's usual folders.
    static Store usual();

    // Both return the settings as they are stored, with any changes that could not be saved yet. The discs
    // have no bodies.
    game::Settings load_settings();
    // Saves only what differs between the two, so that what another window has changed stays.
    game::Settings change_settings(const game::Settings& before, const game::Settings& after);
    bool has_unsaved_settings() const { return !settings_.unsaved.empty(); }

    match::Records load_records() override;
    match::Records change_records(std::function<void(match::Records&)> edit) override;
    bool has_unsaved_records() const override { return !records_.unsaved.empty(); }

    std::vector<std::filesystem::path> list_throws() override;
    std::optional<lab::KeptThrow> load_throw(const std::filesystem::path& file) override;
    bool save(lab::KeptThrow& kept) override;
    bool remove(const lab::KeptThrow& kept) override;

    std::filesystem::path throw_folder() const { return data_folder_ / "throws"; }
    // Unlike `list_throws`, this may be called from any thread, and has no limit.
    std::vector<std::filesystem::path> throw_files() const;

    // The path is empty if nothing is kept.
    const std::filesystem::path& data_folder() const { return data_folder_; }

    // This folder holds bodies that came in links, so that a throw saved with one can be thrown again.
    std::filesystem::path body_folder() const { return data_folder_ / "bodies"; }
    // This folder holds the grounds of the players' own challenges. The records have their links.
    std::filesystem::path challenge_folder() const { return data_folder_ / "challenges"; }
    // Writes a file that came in a link, into either folder.
    void keep_linked(const std::filesystem::path& file, std::string_view text);

    // The path is empty if nothing is kept.
    std::filesystem::path course_folder() const {
        return data_folder_.empty() ? data_folder_ : data_folder_ / "courses";
    }

    // A change to one of these folders may be another window's.
    std::vector<std::filesystem::path> shared_folders() const;

    // Returns the new faults. Each fault is reported only once.
    std::vector<std::string> take_faults();

private:
    struct Faults {
        std::mutex mutex;
        std::vector<std::string> waiting;
        std::set<std::string> told;
    };

    // One file that every window edits. An edit that could not be saved waits, and is made again on what the
    // file holds at the next save.
    template <class Value>
    struct SharedValue {
        Value stored; // The value as last read or written, which stands in if the file has gone.
        std::vector<std::function<void(Value&)>> unsaved;

        Value edited() const {
            Value value = stored;
            for (const auto& edit : unsaved) edit(value);
            return value;
        }
        void mark_saved() {
            stored = edited();
            unsaved.clear();
        }
    };

    // Both read the file into its shared value, and return the file that is safe to write.
    std::filesystem::path read_settings();
    std::filesystem::path read_records(std::vector<std::filesystem::path>& taken_in);

    bool attempt(const std::function<void()>& change);
    void add_fault(std::string fault);
    std::filesystem::path read_or_pass_over(const std::filesystem::path& file, std::string_view kind,
                                            const Reader& reader);

    std::filesystem::path settings_folder_;
    std::filesystem::path data_folder_;
    std::shared_ptr<Faults> faults_ = std::make_shared<Faults>();
    SharedValue<game::Settings> settings_;
    SharedValue<match::Records> records_;
    bool has_removed_drafts_ = false;
};

} // namespace updraft::saves
