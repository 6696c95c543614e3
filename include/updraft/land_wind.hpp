#pragma once

#include <updraft/export.hpp>
#include <updraft/jobs.hpp>
#include <updraft/surroundings.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace updraft {

/// A tree, as the wind meets it.
struct Crown {
    glm::dvec2 place_m{};
    double height_m = 12;
    double frontal_area_m2 = 50; ///< The area of its outline, seen from the side.
};

/// A rectangle of ground whose sides run east and north.
struct LandArea {
    glm::dvec2 middle_m{};
    glm::dvec2 size_m{1024, 1024};
};

struct LandWindDef {
    /// The wind feels the hills in this area, at up to 257 points a side and no closer than 4 m.
    LandArea area;
    /// Beyond the area the ground is its mirror image, as a `Terrain` is. Otherwise the hills' effect fades
    /// out over the area's outer tenth.
    bool is_mirrored = false;
    /// A smaller area that is felt more finely, such as the part of a large map where people play.
    std::optional<LandArea> detail;
    std::vector<Crown> crowns;
};

namespace land {
struct Model;
}

/// How some land bends and slows a wind from any direction. Return one from `Surroundings::land_wind`, and
/// bodies, cloth and `Wind` all feel it. Threads can share it.
class UPDRAFT_API LandWind {
public:
    /// Reads the ground's heights now, and keeps no reference to it. Throws InputError if a value is out of
    /// range.
    LandWind(const Surroundings& ground, const LandWindDef& def, JobSystem& jobs);

    /// Returns true if the land is level and has no trees, so that it changes no wind.
    bool is_plain() const;
    /// Returns the land in the form that the physics reads, which is opaque outside the library.
    const land::Model& model() const { return *model_; }

private:
    std::shared_ptr<const land::Model> model_;
};

} // namespace updraft
