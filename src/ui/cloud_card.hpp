// The landing cloud from above, since from eye level it is a thin streak.
#pragma once

#include "ui/ground_map.hpp"

namespace updraft::ui {

class CloudCard {
public:
    // Only while there is a cloud, and room for it. Returns its bottom.
    float draw(const Context& context, const glm::vec2& corner);

private:
    scene::MapView view_;
    GroundMap ground_;
};

} // namespace updraft::ui
