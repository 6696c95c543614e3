// A dialog with a map of the course and its surroundings, which takes the player to a place on it.
#pragma once

#include "ui/context.hpp"
#include "ui/ground_map.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace updraft::ui {

class WorldMap {
public:
    // Returns false once it is done.
    bool draw(const Context& context);

private:
    struct Site {
        std::string name;
        std::string mark; // On the map.
        ThrowingLine stand;
    };

    void survey(const World& world);
    void draw_sites(const Context& context) const;
    Site site_at(const Context& context, const glm::vec2& point) const;

    std::weak_ptr<const World> world_;
    scene::MapView view_;
    GroundMap ground_;
    std::vector<Site> sites_;
    std::optional<Site> chosen_;
};

} // namespace updraft::ui
