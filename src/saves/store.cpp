#include "saves/store.hpp"

#include "core/platform.hpp"
#include "formats/file_io.hpp"
#include "saves/records_file.hpp"
#include "saves/throw_file.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft::saves {

Store::Store(std::filesystem::path settings_folder, std::filesystem::path data_folder)
    : settings_folder_(std::move(settings_folder)), data_folder_(std::move(data_folder)) {}

Store Store::usual() {
    return {platform::settings_folder() / "updraft", platform::user_data_folder() / "updraft"};
}

bool Store::attempt(const std::function<void()>& change) {
    if (data_folder_.empty()) return false;
    try {
        change();
        return true;
    } catch (const std::runtime_error& fault) {
        faults_.emplace_back(fault.what());
        return false;
    }
}

// The file is checked again first, since it may have changed while the game ran.
bool Store::save_over(const std::filesystem::path& file, std::string_view kind, const Reader& check,
                      const Json& contents) {
    return attempt([&] { write_saved(read_usable(file, kind, check, faults_), kind, contents); });
}

game::Settings Store::load_settings() {
    game::Settings settings;
    attempt([&] {
        read_usable(
            settings_folder_ / "settings.json", "settings",
            [&](const Json& json) { settings = settings_from(json); }, faults_);
    });
    return settings;
}

void Store::save(const game::Settings& settings) {
    save_over(settings_folder_ / "settings.json", "settings", settings_from, to_json(settings));
}

void Store::refresh(match::Records& records) {
    if (has_unsaved_records_) return;
    attempt([&] {
        read_usable(
            data_folder_ / "records.json", "records", [&](const Json& json) { records = records_from(json); },
            faults_);
    });
}

void Store::save(const match::Records& records) {
    has_unsaved_records_ =
        !save_over(data_folder_ / "records.json", "records", records_from, to_json(records));
}

std::vector<std::filesystem::path> Store::throw_files() const {
    std::vector<std::filesystem::path> files;
    std::error_code none_yet;
    for (const auto& entry : std::filesystem::directory_iterator(data_folder_ / "throws", none_yet))
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

std::vector<lab::KeptThrow> Store::load_throws() {
    std::vector<lab::KeptThrow> throws;
    if (data_folder_.empty()) return throws;
    for (const std::filesystem::path& file : throw_files()) {
        if (throws.size() == most_throws) {
            faults_.push_back(fmt::format("Only the first {} throws in {} are listed.", most_throws,
                                          file.parent_path().string()));
            break;
        }
        try {
            read_saved(file, "throw", [&](const Json& json) { throws.push_back(throw_from(json)); });
            throws.back().file = file;
        } catch (const InputError& fault) {
            faults_.push_back(fmt::format("{}. It is kept as it is.", fault.what()));
        }
    }
    return throws;
}

bool Store::save(lab::KeptThrow& kept) {
    // Unlike a setting, each throw that is not saved deserves its own message.
    told_.clear();
    return attempt([&] {
        std::filesystem::path file = kept.file;
        if (file.empty() && throw_files().size() >= most_throws)
            throw std::runtime_error(
                fmt::format("{} throws are saved, which is the limit; delete one first.", most_throws));
        if (file.empty()) file = unused_file(data_folder_ / "throws", "throw", ".json");
        file = read_usable(file, "throw", throw_from, faults_);
        write_saved(file, "throw", to_json(kept));
        kept.file = file;
    });
}

bool Store::remove(const lab::KeptThrow& kept) {
    return kept.file.empty() || attempt([&] { std::filesystem::remove(kept.file); });
}

std::vector<std::string> Store::take_faults() {
    std::erase_if(faults_, [&](const std::string& fault) { return !told_.insert(fault).second; });
    return std::exchange(faults_, {});
}

} // namespace updraft::saves
