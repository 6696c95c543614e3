#include "formats/colour.hpp"

#include "formats/text.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <charconv>

namespace updraft {

std::optional<glm::vec3> parse_colour(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    const char* const start = digits.data();
    const char* const end = start + digits.size();
    if (unsigned bits = 0; digits.size() == 6 && std::from_chars(start, end, bits, 16).ptr == end)
        return glm::vec3(bits >> 16U, (bits >> 8U) & 255U, bits & 255U) / 255.0F;
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text))
        for (const NamedColour& colour : named_colours)
            if (const std::string name = lower_case(word); colour.name == (name == "gray" ? "grey" : name))
                return parse_colour(colour.code);
    return std::nullopt;
}

std::string colour_code(const glm::vec3& colour) {
    const glm::ivec3 bytes = glm::round(glm::clamp(colour, 0.0F, 1.0F) * 255.0F);
    return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

} // namespace updraft
