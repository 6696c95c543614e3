// Colours as people write them.
#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace updraft {

struct NamedColour {
    std::string_view name;
    std::string_view code;
};

inline constexpr std::array<NamedColour, 11> named_colours{{{"red", "#e8392e"},
                                                            {"orange", "#ff8020"},
                                                            {"yellow", "#ffd92e"},
                                                            {"green", "#4fd65a"},
                                                            {"teal", "#25cfc0"},
                                                            {"blue", "#3a8cff"},
                                                            {"purple", "#a55cf0"},
                                                            {"pink", "#ff6fbe"},
                                                            {"white", "#f4f4f0"},
                                                            {"grey", "#9098a0"},
                                                            {"black", "#26282c"}}};

// Reads "#ff8020", the same without "#", or words of which one is a colour's name, as in "Light Blue".
std::optional<glm::vec3> parse_colour(std::string_view text);
std::string colour_code(const glm::vec3& colour);

} // namespace updraft
