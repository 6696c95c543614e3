// Draws a list of rows in the current window.
#pragma once

#include "screens/rows.hpp"
#include "ui/views.hpp"

#include <map>
#include <memory>

namespace updraft::ui {

class RowView {
public:
    // Call this before each frame's rows. The maps show this landscape.
    void begin_frame(const std::shared_ptr<const scene::Landscape>& landscape, TextureOf texture_of);
    void draw(const screens::Rows& rows);
    // Returns whether a field that takes pictures has been drawn in this frame.
    bool takes_pictures() const { return takes_pictures_; }

private:
    // A map is painted again only when its landscape or its view changes.
    struct MapPicture {
        std::weak_ptr<const scene::Landscape> landscape;
        scene::MapView view;
        std::shared_ptr<const Image> picture;
    };

    void draw_group(const screens::Group& group);
    void draw_map(const screens::Map& map);

    std::weak_ptr<const scene::Landscape> landscape_;
    TextureOf texture_of_;
    std::map<unsigned, MapPicture> maps_; // Each is known by Dear ImGui's id for its row.
    bool takes_pictures_ = false;
};

} // namespace updraft::ui
