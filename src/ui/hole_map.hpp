// A small map of the hole being played, with its tee at the bottom.
#pragma once

#include "ui/context.hpp"
#include "ui/ground_map.hpp"

#include <memory>

namespace updraft::ui {

class HoleMap {
public:
    void draw(const Context& context, const match::TurnController& turns);

private:
    std::weak_ptr<const World> world_;
    int stage_ = -1;
    GroundMap ground_;
};

} // namespace updraft::ui
