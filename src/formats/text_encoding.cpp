#include "formats/text_encoding.hpp"

#include <bit>
#include <string_view>

namespace updraft {
namespace {

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned trailing = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
    for (unsigned i = trailing; i-- > 0;) text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) {
        return static_cast<char32_t>(static_cast<unsigned char>(bytes[at + (big_endian ? 0 : 1)]) * 256U +
                                     static_cast<unsigned char>(bytes[at + (big_endian ? 1 : 0)]));
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >= 0xD800 && code < 0xDC00 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code - 0xD800) << 10U) + (unit(at) & 0x3FFU);
        }
        append_utf8(text, code);
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    int owed = 0;
    for (const unsigned char byte : bytes) {
        const int ones = std::countl_one(byte);
        if ((ones == 1) != (owed > 0) || ones > 4) return false;
        owed = ones > 1 ? ones - 1 : owed - ones;
    }
    return owed == 0;
}

} // namespace

std::string to_utf8(std::string bytes) {
    // Without a mark, UTF-16 shows in the zero byte of its first character.
    const bool long_enough = bytes.size() > 1;
    if (bytes.starts_with("\xFF\xFE") || (long_enough && bytes[1] == 0)) return from_utf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || (long_enough && bytes[0] == 0)) return from_utf16(bytes, true);
    if (is_utf8(bytes)) return bytes;
    std::string text;
    for (const unsigned char byte : bytes) append_utf8(text, byte);
    return text;
}

} // namespace updraft
