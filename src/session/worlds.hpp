// Takes the game into another world or course, or into the editor's latest version of this one.
#pragma once

#include "session/services.hpp"

#include <functional>
#include <string>

namespace updraft::session {

// Once the world has loaded, every activity above the sandbox is closed. `then` is told whether it opened.
void open_world(Services& services, const WorldSource& world,
                const std::function<void(bool is_open)>& then = {});
// Opens a world or an elevation file, under the map data that is open if the two fit.
void open_ground(Services& services, const std::string& name_or_file);
void open_course(Services& services, const std::string& name_or_file);
void announce_world(Services& services);
// Has each of the editor's changes built in the background, and puts the result into the game.
void follow_editor(Services& services);

} // namespace updraft::session
