// The pages of the menu. Each is defined in the file of its name.
#pragma once

#include "editor/course_folder.hpp"
#include "match/match_def.hpp"
#include "session/panels/form.hpp"

#include <optional>
#include <string>

namespace updraft::session {

class MatchActivity;

// A page lists things, and may show one of them in full.
struct PageState {
    std::string opened; // This is the key of the thing that is shown in full, or empty for the list.
    std::size_t tab = 0;
    std::optional<match::MeanWind> wind; // The next game is played in this, and not in the world's own wind.
    const MatchActivity* playing = nullptr;
};

void play_page(Form& form, PageState& state);
void lessons_page(Form& form, PageState& state);
void courses_page(Form& form, PageState& state);
void bag_page(Form& form, PageState& state);
void history_page(Form& form, PageState& state);
void settings_page(Form& form, PageState& state);

// These are parts of the Play page, which `PageState::opened` names.
constexpr const char* challenges_part = "challenges";
constexpr const char* tour_part = "tour";
void tour_page(Form& form);
screens::Tile tour_tile(const Form& form, PageState& state);
void challenges_page(Form& form);
screens::Tile challenges_tile(const Form& form, PageState& state);

screens::Tile course_card(const Form& form, const editor::ListedCourse& course);

} // namespace updraft::session
