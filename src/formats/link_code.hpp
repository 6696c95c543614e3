// The envelope of a link: "#KIND=VERSION.CONTENTS.CHECKSUM". The contents are base64url.
#pragma once

#include <string>
#include <string_view>

namespace updraft {

constexpr std::size_t longest_link = 8000;

enum class LinkKind { Throw, Round, Course };

// Whether it is meant as such a link, with or without an address before it.
bool is_link(std::string_view text, LinkKind kind);
bool is_link(std::string_view text);

// Both throw InputError for a link past the limit, and the second for one that is damaged or newer.
std::string link_holding(std::string_view contents, LinkKind kind = LinkKind::Throw);
std::string contents_of_link(std::string_view link, LinkKind kind = LinkKind::Throw);

// Eight hexadecimal digits. It catches a cut or a slip, and is no protection against forgery.
std::string checksum_of(std::string_view bytes);

} // namespace updraft
