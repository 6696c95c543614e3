#include "core/output_file.hpp"

#include "core/platform.hpp"

#include <updraft/error.hpp>

#include <fcntl.h>
#include <fmt/chrono.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <optional>
#include <random>
#include <system_error>
#include <utility>

namespace updraft {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".updraft-";

[[noreturn]] void fail_to_write(const fs::path& file, int cause = errno) {
    throw std::runtime_error(
        fmt::format("{}: cannot be written: {}", file.string(), std::generic_category().message(cause)));
}

[[noreturn]] void fail_to_create(const fs::path& file, int cause = errno) {
    if (cause == ENOSPC || cause == EDQUOT) fail_to_write(file, cause);
    throw InputError(
        fmt::format("{}: cannot be created: {}", file.string(), std::generic_category().message(cause)));
}

// Follows links, even when the last one points at a file that is not there yet.
fs::path through_links(fs::path file) {
    constexpr int most_links = 40;
    std::error_code unknown;
    for (int link = 0; link < most_links && fs::is_symlink(file, unknown); ++link)
        file = file.parent_path() / fs::read_symlink(file, unknown);
    const fs::path real = fs::weakly_canonical(fs::absolute(file, unknown), unknown);
    return unknown ? file : real;
}

// Returns the file's status, or nothing if it does not exist yet. Throws if it cannot be written.
std::optional<struct stat> old_file(const fs::path& file) {
    struct stat found {};
    if (stat(file.c_str(), &found) != 0) {
        if (errno != ENOENT || !file.has_filename()) fail_to_create(file);
        return std::nullopt;
    }
    if (S_ISDIR(found.st_mode)) fail_to_create(file, EISDIR);
    if (access(file.c_str(), W_OK) != 0) fail_to_create(file);
    return found;
}

// Returns the standard stream that is already open on the file, as with "--path /dev/stdout > flight.csv".
std::optional<int> stream_on(const struct stat& file) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        if (struct stat own{};
            fstat(stream, &own) == 0 && own.st_dev == file.st_dev && own.st_ino == file.st_ino)
            return stream;
    return std::nullopt;
}

bool is_in_read_only_folder(const fs::path& file) {
    return access(through_links(file).parent_path().c_str(), W_OK) != 0;
}

// Throws if the file has contents and no draft can be made beside it, since a failed write would lose them.
bool is_written_directly(const fs::path& file, const struct stat& old) {
    if (!S_ISREG(old.st_mode) || stream_on(old)) return true;
    if (old.st_size == 0 || old.st_nlink == 0)
        return file.parent_path() == "/dev/fd" || is_in_read_only_folder(file);
    if (is_in_read_only_folder(file))
        throw InputError(
            fmt::format("{}: cannot be replaced safely, since its folder is read-only", file.string()));
    return false;
}

fs::path unused_dated_name(const fs::path& folder, std::string_view stem, std::string_view extension) {
    const std::string dated = fmt::format("{}-{:%Y%m%d-%H%M%S}", stem, fmt::localtime(std::time(nullptr)));
    std::error_code unknown;
    for (int number = 1;; ++number)
        if (fs::path name = folder / fmt::format("{}-{:02}{}", dated, number, extension);
            !fs::exists(name, unknown))
            return name;
}

} // namespace

void OutputFile::check(const fs::path& file) {
    // Opening a pipe would wait for its reader, and closing it would end the reader's input.
    if (const std::optional<struct stat> old = old_file(file); old && is_written_directly(file, *old)) return;
    const OutputFile trial(file);
}

OutputFile::OutputFile(fs::path file, Mode mode) : file_(std::move(file)), target_(through_links(file_)) {
    // Past a quota on file sizes, a write should fail and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    const std::optional<struct stat> old = old_file(file_);
    const bool grows_in_place = mode == Mode::Streamed && (!old || old->st_size == 0);
    if (const std::optional<int> stream = old ? stream_on(*old) : std::nullopt) {
        descriptor_ = fcntl(*stream, F_DUPFD_CLOEXEC, 0);
    } else if (grows_in_place || (old && is_written_directly(file_, *old))) {
        descriptor_ = open(file_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
        can_cut_back_ = !old || S_ISREG(old->st_mode);
    } else {
        open_draft();
        if (old) fchmod(descriptor_, old->st_mode & 0777);
    }
    if (descriptor_ < 0) fail_to_create(file_);
}

// The lock tells `remove_stale_drafts` that the draft is in use, and goes when the program does.
void OutputFile::open_draft() {
    remove_stale_drafts(target_.parent_path(), draft_prefix);
    for (;;) {
        const fs::path name =
            target_.parent_path() / fmt::format("{}{:08x}.tmp", draft_prefix, std::random_device()());
        descriptor_ = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor_ < 0) fail_to_create(file_);
        flock(descriptor_, LOCK_EX);
        draft_ = name;
        // Another program may have removed it just before it was locked.
        if (access(name.c_str(), F_OK) == 0) return;
        close(descriptor_);
    }
}

OutputFile::~OutputFile() {
    if (!draft_.empty()) unlink(draft_.c_str());
    close(descriptor_);
}

void OutputFile::write(std::string_view bytes) {
    for (std::string_view left = bytes; !left.empty();) {
        const ssize_t written = ::write(descriptor_, left.data(), left.size());
        if (written >= 0) {
            left.remove_prefix(written);
        } else if (const int cause = errno; cause != EINTR) {
            if (can_cut_back_) std::ignore = ftruncate(descriptor_, size_bytes_);
            fail_to_write(file_, cause);
        }
    }
    size_bytes_ += std::ssize(bytes);
}

void OutputFile::rename_draft(const fs::path& name) {
    if (fsync(descriptor_) != 0 || rename(draft_.c_str(), name.c_str()) != 0) fail_to_write(file_);
    draft_.clear();
    if (const int folder = open(name.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
    platform::note_file_change(name);
}

void OutputFile::commit() {
    if (!draft_.empty()) rename_draft(target_);
}

fs::path OutputFile::commit_partial() {
    if (draft_.empty()) return file_;
    std::error_code unknown;
    for (int number = 1;; ++number) {
        fs::path name = target_;
        name.replace_extension(fmt::format("partial-{}{}", number, target_.extension().string()));
        if (fs::exists(name, unknown)) continue;
        rename_draft(name);
        return name;
    }
}

void write_bytes(const fs::path& file, std::string_view bytes) {
    OutputFile output(file);
    output.write(bytes);
    output.commit();
}

fs::path write_new_file(const fs::path& folder, std::string_view stem, std::string_view extension,
                        std::string_view bytes) {
    const FolderLock lock(folder);
    fs::path file = unused_dated_name(folder, stem, extension);
    write_bytes(file, bytes);
    return file;
}

fs::path write_new_folder(const fs::path& folder, std::string_view stem,
                          const std::vector<NamedBytes>& files) {
    const FolderLock lock(folder);
    fs::path made = unused_dated_name(folder, stem, "");
    std::error_code fault;
    if (!fs::create_directory(made, fault)) fail_to_create(made, fault ? fault.value() : EEXIST);
    try {
        for (const auto& [name, bytes] : files) write_bytes(made / name, bytes);
    } catch (...) {
        fs::remove_all(made, fault);
        throw;
    }
    return made;
}

bool is_same_file(const fs::path& first, const fs::path& second) {
    std::error_code unknown;
    if (!fs::exists(first, unknown)) return through_links(first) == through_links(second);
    return fs::is_regular_file(first, unknown) && fs::equivalent(first, second, unknown);
}

void remove_stale_drafts(const fs::path& folder, std::string_view prefix) {
    std::error_code unknown;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unknown)) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with(prefix) || !name.ends_with(".tmp")) continue;
        const int draft = open(entry.path().c_str(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
        if (draft < 0) continue;
        if (flock(draft, LOCK_EX | LOCK_NB) == 0) unlink(entry.path().c_str());
        close(draft);
    }
}

// A folder that cannot be made or locked is reported by the write that follows, if that fails too.
FolderLock::FolderLock(const fs::path& folder) {
    std::error_code unknown;
    fs::create_directories(folder, unknown);
    descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() { close(descriptor_); }

} // namespace updraft
