#include "saves/store.hpp"

#include "core/shared_folder.hpp"
#include "formats/file_io.hpp"
#include "saves/records_file.hpp"
#include "saves/throw_file.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace updraft::saves {
namespace {

// Returns "NAME.json" for the number 1, and "NAME.2.json" and so on for later ones.
std::filesystem::path numbered_file(std::filesystem::path file, int number) {
    return number > 1 ? file.replace_extension(fmt::format("{}.json", number)) : file;
}

} // namespace

Store::Store(std::filesystem::path settings_folder, std::filesystem::path data_folder)
    : settings_folder_(std::move(settings_folder)), data_folder_(std::move(data_folder)) {}

Store Store::usual() {
    return {platform::settings_folder() / "updraft", platform::user_data_folder() / "updraft"};
}

void Store::add_fault(std::string fault) {
    const std::scoped_lock lock(faults_->mutex);
    if (faults_->told.insert(fault).second) faults_->waiting.push_back(std::move(fault));
}

std::vector<std::string> Store::take_faults() {
    const std::scoped_lock lock(faults_->mutex);
    return std::exchange(faults_->waiting, {});
}

bool Store::attempt(const std::function<void()>& change) {
    if (data_folder_.empty()) return false;
    try {
        change();
        return true;
    } catch (const std::runtime_error& fault) {
        add_fault(fault.what());
        return false;
    }
}

// Reads `file` if it is there. If it cannot be used, it stays as it is, and "NAME.2.json" takes its place.
// Returns the file that is safe to write. A save asks again, since a file may change while the game runs.
std::filesystem::path Store::read_or_pass_over(const std::filesystem::path& file, std::string_view kind,
                                               const Reader& reader) {
    for (int number = 1;; ++number) {
        std::filesystem::path candidate = numbered_file(file, number);
        try {
            if (std::error_code unknown; std::filesystem::exists(candidate, unknown))
                read_saved(candidate, kind, reader);
            return candidate;
        } catch (const InputError& fault) {
            add_fault(fmt::format("{}. It is kept as it is, and a file beside it is used.", fault.what()));
        }
    }
}

std::vector<std::filesystem::path> Store::shared_folders() const {
    if (data_folder_.empty()) return {};
    return {settings_folder_, data_folder_, course_folder(), course_folder() / "drafts", throw_folder()};
}

std::filesystem::path Store::read_settings() {
    return read_or_pass_over(settings_folder_ / "settings.json", "settings",
                             [&](const Json& json) { settings_.stored = settings_from(json); });
}

game::Settings Store::load_settings() {
    attempt([&] { read_settings(); });
    return settings_.edited();
}

game::Settings Store::change_settings(const game::Settings& before, const game::Settings& after) {
    settings_.unsaved.emplace_back(
        [before, after](game::Settings& stored) { stored = game::merged_settings(before, after, stored); });
    attempt([&] {
        change_folder(settings_folder_, [&] {
            const std::filesystem::path file = read_settings();
            write_bytes(file, saved_text("settings", to_json(settings_.edited()), settings_from));
        });
        settings_.mark_saved();
    });
    return settings_.edited();
}

// A file that was once passed over may be readable now. The files that stood in for it are then merged in.
std::filesystem::path Store::read_records(std::vector<std::filesystem::path>& taken_in) {
    const std::filesystem::path first = data_folder_ / "records.json";
    std::filesystem::path file =
        read_or_pass_over(first, "records", [&](const Json& json) { records_.stored = records_from(json); });
    int number = 1;
    while (numbered_file(first, number) != file) ++number;
    for (std::error_code unknown; std::filesystem::exists(numbered_file(first, ++number), unknown);) {
        try {
            read_saved(numbered_file(first, number), "records",
                       [&](const Json& json) { records_.stored.take_in(records_from(json)); });
            taken_in.push_back(numbered_file(first, number));
        } catch (const InputError& fault) {
            add_fault(fmt::format("{}. It is kept as it is.", fault.what()));
        }
    }
    return file;
}

match::Records Store::load_records() {
    std::vector<std::filesystem::path> taken_in;
    attempt([&] { read_records(taken_in); });
    return records_.edited();
}

match::Records Store::change_records(std::function<void(match::Records&)> edit) {
    records_.unsaved.push_back(std::move(edit));
    attempt([&] {
        change_folder(data_folder_, [&] {
            std::vector<std::filesystem::path> taken_in;
            const std::filesystem::path file = read_records(taken_in);
            write_bytes(file, saved_text("records", to_json(records_.edited()), records_from));
            records_.mark_saved();
            std::ranges::for_each(taken_in, remove_file);
        });
    });
    return records_.edited();
}

std::vector<std::filesystem::path> Store::throw_files() const {
    std::vector<std::filesystem::path> files;
    std::error_code none_yet;
    for (const auto& entry : std::filesystem::directory_iterator(throw_folder(), none_yet))
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

std::vector<std::filesystem::path> Store::list_throws() {
    std::vector<std::filesystem::path> files;
    attempt([&] {
        // The folders are Updraft's own, so this also removes release 0.1's drafts, which had no prefix.
        if (!std::exchange(has_removed_drafts_, true))
            for (const std::filesystem::path& folder : {settings_folder_, data_folder_, throw_folder()})
                remove_stale_drafts(folder, "");
        files = throw_files();
    });
    if (files.size() > most_throws) {
        add_fault(fmt::format("Only the first {} saved throws are listed.", most_throws));
        files.resize(most_throws);
    }
    return files;
}

std::optional<lab::KeptThrow> Store::load_throw(const std::filesystem::path& file) {
    try {
        lab::KeptThrow kept = read_throw_file(file);
        kept.saved_name = kept.name;
        return kept;
    } catch (const InputError& fault) {
        // Another window may have deleted the throw since it was listed.
        if (std::error_code unknown; std::filesystem::exists(file, unknown))
            add_fault(fmt::format("{}. It is kept as it is.", fault.what()));
        return std::nullopt;
    }
}

bool Store::save(lab::KeptThrow& kept) {
    {
        // Unlike a setting, each throw that is not saved deserves its own message.
        const std::scoped_lock lock(faults_->mutex);
        faults_->told.clear();
    }
    return attempt([&] {
        const auto text = [&] { return saved_text("throw", to_json(kept), throw_from); };
        if (!kept.file.empty()) {
            const bool is_renamed = kept.name != kept.saved_name;
            change_folder(kept.file.parent_path(), [&] {
                // Another window may have renamed the throw.
                const std::filesystem::path file =
                    read_or_pass_over(kept.file, "throw", [&](const Json& json) {
                        const lab::KeptThrow stored = throw_from(json);
                        if (!is_renamed) kept.name = stored.name;
                    });
                write_bytes(file, text());
                kept.file = file;
            });
        } else if (throw_files().size() < most_throws) {
            kept.file = write_new_file(throw_folder(), "throw", ".json", text());
        } else {
            throw std::runtime_error(
                fmt::format("{} throws are saved, which is the limit; delete one first.", most_throws));
        }
    });
}

void Store::keep_linked(const std::filesystem::path& file, std::string_view text) {
    attempt([&] {
        change_folder(file.parent_path(), [&] {
            // A file of that name came from the same text, and the player may have edited it since.
            if (!std::filesystem::exists(file)) write_bytes(file, text);
        });
    });
}

bool Store::remove(const lab::KeptThrow& kept) {
    return kept.file.empty() ||
           attempt([&] { change_folder(kept.file.parent_path(), [&] { remove_file(kept.file); }); });
}

} // namespace updraft::saves
