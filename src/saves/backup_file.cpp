#include "saves/backup_file.hpp"

#include "formats/course_file.hpp"
#include "formats/deflate.hpp"
#include "formats/link_code.hpp"
#include "formats/names.hpp"
#include "formats/text.hpp"
#include "saves/named_files.hpp"
#include "saves/records_file.hpp"
#include "saves/saved_file.hpp"
#include "saves/settings_file.hpp"
#include "saves/throw_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

namespace updraft::saves {
namespace {

constexpr std::string_view backup_opening = "Updraft backup ";
constexpr std::size_t newest_backup_format = 1;
constexpr std::size_t most_backup_bytes = 256 * mebibyte;
constexpr std::size_t most_unpacked_bytes = 512 * mebibyte;
constexpr std::size_t most_parts = 5000;

const std::vector<std::string> role_names{"settings", "records", "throw",  "course", "draft",
                                          "layout",   "body",    "needed", "sidecar"};

std::string closing_line(std::string_view before) { return "end " + checksum_of(before) + "\n"; }

InputError too_much_for_backup() {
    return InputError(fmt::format("a backup may hold {} files and {} MiB, packed into {} MiB", most_parts,
                                  most_unpacked_bytes / mebibyte, most_backup_bytes / mebibyte));
}

std::string_view take_until(char end, std::string_view& text) {
    const std::size_t size = text.find(end);
    if (size == std::string_view::npos) throw InputError("a part's heading is incomplete");
    const std::string_view taken = text.substr(0, size);
    text.remove_prefix(size + 1);
    return taken;
}

std::size_t take_count(char end, std::string_view& text) {
    const std::string_view digits = take_until(end, text);
    std::size_t count = 0;
    const auto [stop, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), count);
    if (fault != std::errc() || stop != digits.data() + digits.size())
        throw InputError("a size is no number");
    return count;
}

// `room_bytes` is checked before anything is unpacked, so that a small file cannot ask for much memory.
BackupPart take_part(std::string_view& text, std::size_t room_bytes) {
    constexpr std::size_t best_packing = 1100;
    const auto role = static_cast<BackupPart::Role>(choose("part", take_until(' ', text), role_names));
    const std::size_t packed_size = take_count(' ', text);
    const std::size_t size = take_count(' ', text);
    const std::filesystem::path path = take_until('\n', text);
    if (size > room_bytes) throw too_much_for_backup();
    std::optional<std::string> bytes;
    if (packed_size <= text.size() && size <= BackupPart::most_bytes && size / best_packing <= packed_size)
        bytes = inflated(text.substr(0, packed_size), static_cast<int>(size));
    if (!bytes || bytes->size() != size) throw InputError("a part cannot be unpacked");
    text.remove_prefix(packed_size);
    return {role, path, std::move(*bytes)};
}

std::vector<BackupPart> parts_in(std::string_view text, JobSystem& jobs) {
    std::vector<BackupPart> parts;
    std::set<std::filesystem::path> paths;
    for (std::size_t room_bytes = most_unpacked_bytes; !text.empty();
         room_bytes -= parts.back().bytes.size()) {
        if (parts.size() == most_parts) throw too_much_for_backup();
        check_part(parts.emplace_back(take_part(text, room_bytes)));
        if (!paths.insert(parts.back().path).second) throw InputError("it holds a file twice");
        jobs.yield();
    }
    return parts;
}

// A restored file takes only the last name of its path, so that name must be a plain one.
bool is_plain_path(const std::filesystem::path& path) {
    constexpr std::size_t longest_file_name = 230;
    constexpr std::size_t longest_path = 4096;
    const std::string& text = path.native();
    return text.size() <= longest_path && path.is_absolute() && text == path.lexically_normal().native() &&
           path.has_extension() && path.filename().native().size() <= longest_file_name &&
           std::ranges::none_of(text, [](unsigned char letter) { return letter < ' '; });
}

} // namespace

void check_part(const BackupPart& part) {
    using Role = BackupPart::Role;
    if (!is_plain_path(part.path)) throw InputError("a file has a name that a backup cannot hold");
    const std::filesystem::path name = part.path.filename();
    if (part.role == Role::Needed || part.role == Role::Sidecar) return;
    const bool is_json =
        part.role == Role::Settings || part.role == Role::Records || part.role == Role::Throw;
    if (name.extension() != (is_json ? ".json" : ".toml")) throw file_error(name, "has the wrong extension");
    if (part.role == Role::Settings) {
        parse_saved(part.bytes, name, "settings", settings_from);
    } else if (part.role == Role::Records) {
        parse_saved(part.bytes, name, "records", records_from);
    } else if (part.role == Role::Throw) {
        parse_saved(part.bytes, name, "throw", throw_from);
    } else {
        // The rest of a course is not read here, since the files that it names are not in place yet.
        const TomlTable top = any_toml(part.bytes, name);
        if (part.role == Role::Body) return;
        top.choice("kind", {"course"});
        top.name();
        read_course_id(top);
    }
}

BackupWriter::BackupWriter() : bytes_(fmt::format("{}{}\n", backup_opening, newest_backup_format)) {}

void BackupWriter::add(const BackupPart& part) {
    const std::string packed = deflated(part.bytes, 5);
    bytes_ += fmt::format("{} {} {} {}\n", name_of(part.role, role_names), packed.size(), part.bytes.size(),
                          part.path.string());
    bytes_ += packed;
    unpacked_bytes_ += part.bytes.size();
    if (++parts_ > most_parts || unpacked_bytes_ > most_unpacked_bytes ||
        bytes_.size() + closing_line("").size() > most_backup_bytes)
        throw InputError(fmt::format("There is too much to back up, since {}. Delete some saved throws first",
                                     too_much_for_backup().what()));
}

std::string BackupWriter::finish() && {
    bytes_ += closing_line(bytes_);
    return std::move(bytes_);
}

bool is_backup_file(const std::filesystem::path& file) {
    std::string opening(backup_opening.size(), ' ');
    if (std::error_code unknown; std::filesystem::is_regular_file(file, unknown))
        std::ifstream(file, std::ios::binary).read(opening.data(), std::ssize(opening));
    return opening == backup_opening || has_extension(file, {backup_extension});
}

std::vector<BackupPart> read_backup(const std::filesystem::path& file, JobSystem& jobs) {
    const std::string bytes = read_bytes(file, most_backup_bytes);
    const auto refusal = [&](std::string_view cause) {
        return file_error(file.filename(), fmt::format("{}. Nothing was restored", cause));
    };
    if (!bytes.starts_with(backup_opening)) throw refusal("is not an Updraft backup");
    std::size_t format = 0;
    const char* after =
        std::from_chars(&bytes[backup_opening.size()], bytes.data() + bytes.size(), format).ptr;
    if (format > newest_backup_format)
        throw refusal(fmt::format("is from a newer Updraft (format {})", format));

    const std::size_t first = after - bytes.data() + 1;
    const std::size_t closing_size = closing_line("").size();
    const std::string_view contents(bytes.data(), bytes.size() - closing_size);
    if (format == 0 || first > contents.size() || *after != '\n' || !bytes.ends_with(closing_line(contents)))
        throw refusal("is cut short or damaged");
    try {
        return parts_in(contents.substr(first), jobs);
    } catch (const InputError& fault) {
        throw refusal(fmt::format("cannot be used: {}", fault.what()));
    }
}

} // namespace updraft::saves
