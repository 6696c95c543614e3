// Ready scenes for a class. Each asks one question, and frees only the sliders that answer it.
#pragma once

#include "game/commands.hpp"

#include <updraft/flight.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::lab {

// Most lessons are on level grass, where nothing else affects a flight.
constexpr const char* level_lesson_world = "flat";

struct FreeSlider {
    std::string_view parameter;
    double min;
    double max;
};

struct Lesson {
    // Beyond these ranges the flag's substeps run out, and it no longer follows k and c.
    static constexpr Range stiffness_range{20, 1000, "N/m"};
    static constexpr Range damping_range{0.01, 8, "N s/m"};

    const char* name; // The lesson's link holds this name.
    const char* title;
    const char* question;
    const char* answer;
    const char* body; // The flag's lesson has no body, and its sliders are k and c.
    Release release;
    std::vector<FreeSlider> sliders;
    game::CameraMode camera;
    bool shows_bank = false;
    const char* world = level_lesson_world;
    glm::dvec2 from_m{};
    Air air; // A lesson with a wind shows its streamlines.

    bool has_flag() const { return body == nullptr; }
    bool frees(const Parameter& entry) const;
    std::string link() const;
    // Returns the commands that put the player, the body and the flag in place.
    std::vector<game::Command> set_up() const;
    // Returns the settings of its sliders, such as "Spin 500 rpm, Nose 0°".
    std::string settings_of(const Throw& setup) const;
};

std::span<const Lesson> lessons();
// Throws InputError if there is no such lesson.
const Lesson& linked_lesson(std::string_view link);

} // namespace updraft::lab
