#include "physics/archive.hpp"

#include "core/checksum.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace updraft {
namespace {

// Raise the version when any list of members changes.
constexpr std::uint32_t snapshot_version = 1;

} // namespace

// The bytes are the version, the kind, the members, and a checksum of all those.
std::vector<std::byte> Archive::save(std::string_view kind, const Lister& list) {
    Archive archive(kind);
    archive.match(snapshot_version, std::string(kind));
    list(archive);
    archive.match(checksum(archive.written_));
    return std::move(archive.written_);
}

void Archive::restore(std::string_view kind, std::span<const std::byte> bytes, const Lister& list) {
    Archive archive(kind);
    archive.is_restoring_ = true;
    std::uint32_t sum = 0;
    archive.unread_ = bytes.last(std::min(sizeof sum, bytes.size()));
    archive(sum);
    archive.unread_ = bytes.first(bytes.size() - sizeof sum);
    if (sum != checksum(archive.unread_)) archive.refuse("is cut off or damaged");

    std::uint32_t version = 0;
    archive(version);
    if (version != snapshot_version) archive.refuse("is from another release of Updraft");
    std::string saved_kind;
    archive(saved_kind);
    if (saved_kind != kind) archive.refuse("is of something else");
    list(archive);
    if (!archive.unread_.empty()) archive.refuse("is damaged");
}

void Archive::pass_bytes(std::span<std::byte> bytes) {
    if (!is_restoring_) {
        written_.resize(written_.size() + bytes.size());
        std::ranges::copy(bytes, std::span(written_).last(bytes.size()).begin());
        return;
    }
    if (bytes.size() > unread_.size()) refuse("is cut off or damaged");
    std::ranges::copy(unread_.first(bytes.size()), bytes.begin());
    unread_ = unread_.subspan(bytes.size());
}

void Archive::pass(bool& flag) {
    std::uint8_t byte = flag ? 1 : 0;
    pass(byte);
    if (is_restoring_) flag = byte != 0;
}

void Archive::pass(std::string& text) {
    auto size = static_cast<std::uint32_t>(text.size());
    pass(size);
    // A damaged size is capped just past the bytes that are left, so it is refused and uses little memory.
    if (is_restoring_) text.resize(std::min<std::size_t>(size, unread_.size() + 1));
    pass_bytes(std::as_writable_bytes(std::span(text)));
}

void Archive::refuse(std::string_view fault) const {
    throw InputError(fmt::format("the {} cannot be restored: the snapshot {}", kind_, fault));
}

} // namespace updraft
