#include "formats/markup.hpp"

#include "formats/report.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace updraft {

// XML forbids some characters even when they are escaped, and a
// name that came from a file's name may not be UTF-8.
std::string markup_escaped(std::string_view text) {
    // Writing JSON replaces what is not UTF-8.
    const auto letters = Json::parse(to_line(text)).get<std::string>();
    std::string safe;
    for (const unsigned char byte : letters) {
        if (byte == '<' || byte == '>' || byte == '&' || byte == '"')
            safe += fmt::format("&#{};", byte);
        else
            safe += byte < ' ' ? ' ' : static_cast<char>(byte);
        if (safe.ends_with("\uFFFE") || safe.ends_with("\uFFFF")) safe.replace(safe.size() - 3, 3, " ");
    }
    return safe;
}

} // namespace updraft
