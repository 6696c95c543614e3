#pragma once

#include <updraft/body.hpp>
#include <updraft/parameters.hpp>

#include <algorithm>

namespace updraft {

// Returns the greatest value of a parameter in the body's own release and its presets.
inline double most_in_own_releases(const Parameter& entry, const Body& body) {
    double most = entry.get({.release = body.def().release});
    for (const Preset& preset : body.def().presets)
        most = std::max(most, entry.get({.release = preset.release}));
    return most;
}

} // namespace updraft
