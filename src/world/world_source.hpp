#pragma once

#include <updraft/world.hpp>

#include <string>

namespace updraft {

// What a world is opened from, as `load_world` takes it.
struct WorldSource {
    std::string name_or_file;
    HeightmapOptions options;

    bool operator==(const WorldSource&) const = default;
};

inline WorldSource source_of(const World& world) { return {world.def().source, world.def().options}; }

} // namespace updraft
