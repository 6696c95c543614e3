// What a scored game allows the player, for one turn.
#pragma once

#include <updraft/skill.hpp>

#include <glm/vec2.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace updraft::game {

struct Limits {
    Skill skill = Skill::Amateur;
    std::uint64_t draw = 0; // Picks the errors of the throw.
    std::vector<std::string> body_ids;
    std::optional<glm::dvec2> lie_m; // Aiming takes the player back here.
    bool may_throw = true;           // False in the computer's turn, and once the throw is made.

    bool has_body(const std::string& id) const { return std::ranges::count(body_ids, id) > 0; }
};

} // namespace updraft::game
