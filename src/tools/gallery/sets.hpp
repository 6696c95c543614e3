// The gallery's sets of pictures. Each starts from a fresh game. A sequence's frames get their own folder.
#pragma once

#include "tools/gallery/studio.hpp"

namespace updraft::gallery {

void take_views(Studio& studio);
void take_places(Studio& studio);
void take_games(Studio& studio);
void take_lab(Studio& studio);
void take_lessons(Studio& studio);
void take_balls_and_tears(Studio& studio);
void take_bag(Studio& studio);
void take_courses(Studio& studio);
void take_phone(Studio& studio);
void take_throws(Studio& studio);
void take_players(Studio& studio);
void take_animation(Studio& studio);

} // namespace updraft::gallery
