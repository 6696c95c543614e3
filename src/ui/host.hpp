// What the overlay needs to know of the window or the page that it is in.
#pragma once

#include <string>

namespace updraft::ui {

enum class FileUse { Any, ClothPicture };

struct Host {
    std::string site;         // The address of the game in a browser, if one is known. Links begin with it.
    bool picks_files = false; // In place of a typed path.
    bool can_quit = true;
};

} // namespace updraft::ui
