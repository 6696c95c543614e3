// The browser's build cannot afford a library for this: the tables of iconv would add 140 kB to each program.
#include "formats/to_utf8.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace updraft {
namespace {

void append_utf8(char32_t letter, std::string& text) {
    constexpr std::array<char32_t, 3> limits{0x80, 0x800, 0x10000};
    constexpr std::array<char32_t, 4> lead_bits{0, 0xC0, 0xE0, 0xF0};
    auto more = std::ranges::upper_bound(limits, letter) - limits.begin();
    text += static_cast<char>(lead_bits.at(more) | letter >> (6 * more));
    while (more-- > 0) text += static_cast<char>(0x80 | (letter >> (6 * more) & 0x3F));
}

// Counts the bytes of the UTF-8 character that begins the text. Returns 0 if it is malformed.
std::size_t character_size(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return 1;
    const std::size_t size = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    if (text.size() < size) return 0;
    char32_t letter = lead & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) letter = letter << 6 | (byte & 0x3F);
    if (letter > 0x10FFFF || (letter >= 0xD800 && letter < 0xE000)) return 0;
    std::string proper;
    append_utf8(letter, proper);
    return proper == text.substr(0, size) ? size : 0;
}

bool is_utf8(std::string_view text) {
    for (std::size_t size = 0; !text.empty(); text.remove_prefix(size)) {
        size = character_size(text);
        if (size == 0) return false;
    }
    return true;
}

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return 0;
        return (bytes[is_big_endian ? at : at + 1] & 0xFF) << 8 | (bytes[is_big_endian ? at + 1 : at] & 0xFF);
    };
    std::string text;
    for (std::size_t at = unit_at(0) == 0xFEFF ? 2 : 0; at + 1 < bytes.size(); at += 2) {
        char32_t letter = unit_at(at);
        if ((letter & 0xFC00) == 0xD800 && (unit_at(at + 2) & 0xFC00) == 0xDC00)
            letter = 0x10000 + ((letter & 0x3FF) << 10 | (unit_at(at += 2) & 0x3FF));
        append_utf8(letter >= 0xD800 && letter < 0xE000 ? U'\uFFFD' : letter, text);
    }
    return text;
}

// Only the bytes from 0x80 to 0x9F differ from their code points.
char32_t from_windows_1252(unsigned char byte) {
    constexpr std::u32string_view from_0x80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

} // namespace

std::string to_utf8(std::string bytes) {
    // No text holds a zero, but in UTF-16 a plain first letter has a zero byte.
    if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) return from_utf16(bytes, true);
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0'))
        return from_utf16(bytes, false);
    const bool is_marked = bytes.starts_with("\xEF\xBB\xBF");
    if (is_marked) bytes.erase(0, 3);
    if (is_utf8(bytes)) return bytes;
    std::string text;
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::size_t size = is_marked ? character_size(rest) : 0;
        if (size == 0) append_utf8(from_windows_1252(rest[0]), text);
        text += rest.substr(0, size);
        rest.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return text;
}

} // namespace updraft
