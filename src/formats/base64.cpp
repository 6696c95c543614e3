#include "formats/base64.hpp"

namespace updraft {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

} // namespace

std::string to_base64url(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) text += base64_digits[bits >> (count - 6) & 63U];
    }
    if (count > 0) text += base64_digits[bits << (6 - count) & 63U];
    return text;
}

std::optional<std::string> from_base64url(std::string_view text) {
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char letter : text) {
        const std::size_t digit = base64_digits.find(letter);
        if (digit == std::string_view::npos) return std::nullopt;
        bits = bits << 6U | static_cast<unsigned>(digit);
        for (count += 6; count >= 8; count -= 8) bytes += static_cast<char>(bits >> (count - 8));
    }
    return bytes;
}

} // namespace updraft
