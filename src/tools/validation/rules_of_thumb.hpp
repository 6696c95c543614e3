// What disc golfers expect of their discs. None of it is measured.
#pragma once

#include "tools/validation/golfer.hpp"

#include <functional>
#include <string>
#include <vector>

namespace updraft::validation {

struct RuleOfThumb {
    // A dropped rule could not be met together with the others. It is still shown, with its miss.
    enum class Rank { Essential, Ordinary, Dropped };

    std::string what;
    Rank rank;
    Range limits;
    double margin; // The fit tries to stay this far inside the limits.
    // "Right" is the way that a disc turns over, so some styles are measured in a mirror.
    std::function<double(const Golfer&)> measure;
};

const std::vector<RuleOfThumb>& rules_of_thumb();

} // namespace updraft::validation
