// What a scored game allows the player, for one turn.
#pragma once

#include "game/run_up.hpp"
#include "game/swing.hpp"

#include <updraft/skill.hpp>

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>

namespace updraft::game {

struct Limits {
    Skill skill = Skill::Amateur;
    Controls controls = Controls::Assisted;
    std::uint64_t draw = 0;          // Picks the errors of an assisted throw.
    std::optional<glm::dvec2> lie_m; // Aiming takes the player back here.
    std::optional<RunUp> run_up;
    bool may_throw = true; // False in the computer's turn, and once the throw is made.
};

} // namespace updraft::game
