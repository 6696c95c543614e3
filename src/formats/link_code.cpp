#include "formats/link_code.hpp"

#include "core/checksum.hpp"
#include "formats/base64.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>

#include <array>
#include <optional>
#include <vector>

namespace updraft {
namespace {

constexpr std::string_view link_version = "1";

std::string link_marker(LinkKind kind) {
    constexpr std::array markers{"#throw", "#round", "#course", "#lesson", "#challenge"};
    return markers.at(static_cast<std::size_t>(kind));
}

void check_code_size(std::size_t size) {
    if (link_marker(LinkKind::Throw).size() + 1 + size > longest_link)
        throw InputError(fmt::format("it is longer than the limit of {} characters", longest_link));
}

// Some chat programs escape the equals sign.
std::optional<std::string_view> after_marker(std::string_view text, LinkKind kind) {
    for (const std::string& marker : {link_marker(kind) + "=", link_marker(kind) + "%3D"})
        if (const std::size_t start = text.find(marker); start != std::string_view::npos)
            return text.substr(start + marker.size());
    return std::nullopt;
}

} // namespace

bool is_link(std::string_view text, LinkKind kind) { return after_marker(text, kind).has_value(); }

bool is_link(std::string_view text) {
    return is_link(text, LinkKind::Throw) || is_link(text, LinkKind::Round) ||
           is_link(text, LinkKind::Course) || is_link(text, LinkKind::Lesson) ||
           is_link(text, LinkKind::Challenge);
}

std::string checksum_of(std::string_view bytes) {
    return fmt::format("{:08x}", checksum(std::as_bytes(std::span(bytes))));
}

std::string link_holding(std::string_view contents, LinkKind kind) {
    const std::string code =
        fmt::format("{}.{}.{}", link_version, to_base64url(contents), checksum_of(contents));
    check_code_size(code.size());
    return link_marker(kind) + "=" + code;
}

std::string link_naming(std::string_view name, LinkKind kind) {
    return fmt::format("{}={}", link_marker(kind), name);
}

std::string_view name_in_link(std::string_view link, LinkKind kind) {
    link = after_marker(link, kind).value_or(link);
    return link.substr(0, link.find_first_of(" \t\r\n.,)"));
}

std::string contents_of_link(std::string_view link, LinkKind kind) {
    link = after_marker(link, kind).value_or(link);
    check_code_size(link.size());
    // Mail breaks a long line, and a message may have words or a full stop after the link.
    std::string code;
    for (std::string_view word = take_word(link); !word.empty(); word = take_word(link)) code += word;
    const std::vector<std::string_view> parts = split(code, '.');
    if (!parse_number(parts[0])) throw InputError("it is not a link to a throw, a round or a course");
    if (parts.size() > 1 && parts[0] != link_version)
        throw InputError(fmt::format("it is from a newer Updraft (version {})", excerpt(parts[0])));
    const std::optional<std::string> contents = parts.size() > 2 ? from_base64url(parts[1]) : std::nullopt;
    if (!contents || !parts[2].starts_with(checksum_of(*contents)))
        throw InputError("it is cut off or damaged; copy all of it again");
    return *contents;
}

} // namespace updraft
