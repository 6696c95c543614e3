// Base64url with no padding (RFC 4648), which passes through an address and a chat message unchanged.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace updraft {

std::string to_base64url(std::string_view bytes);
// Returns nothing if the text has any other letter.
std::optional<std::string> from_base64url(std::string_view text);

} // namespace updraft
