// A picture of the ground from above, with a map's marks on it.
#pragma once

#include "screens/rows.hpp"

#include <cstdint>
#include <functional>
#include <memory>

namespace updraft::ui {

using TextureOf = std::function<std::uintptr_t(const std::shared_ptr<const Image>&)>;

class MapPicture {
public:
    // Draws the map at the cursor of the current window, in the middle of its width.
    void draw(const screens::Map& map, const std::shared_ptr<const scene::Landscape>& landscape,
              const TextureOf& texture_of);

private:
    // The picture is painted again only when one of these two changes.
    std::weak_ptr<const scene::Landscape> landscape_;
    scene::MapView view_;
    std::shared_ptr<const Image> picture_;
};

} // namespace updraft::ui
