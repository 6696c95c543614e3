#pragma once

#include <updraft/parameters.hpp>

#include <cmath>

namespace updraft {

// Rounds to four decimals. A sum of many small steps would otherwise be copied out as 3.5000000000000853.
inline double tidied(double value) { return std::round(value * 1e4) / 1e4; }

inline Release tidied(const Release& release) {
    Throw setup{.release = release};
    for (const Parameter& entry : parameters())
        if (entry.group == Parameter::Group::Hand) entry.field(setup) = tidied(entry.field(setup));
    return setup.release;
}

} // namespace updraft
