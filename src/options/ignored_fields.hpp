// Fields that were given, and can change nothing.
#pragma once

#include "options/throw_description.hpp"

#include <updraft/sweep.hpp>

#include <span>
#include <string>
#include <vector>

namespace updraft {

struct IgnoredField {
    std::string name;
    std::string reason; // It follows the words "has no effect".

    std::string note(Wording wording) const { return field_name(name, wording) + " has no effect " + reason; }
};

// A number that varies is not taken to be zero, even if it starts there.
std::vector<IgnoredField> ignored_air_fields(const ThrowDescription& given, const Air& air,
                                             std::span<const Variation> variations = {});
// These include the air's.
std::vector<IgnoredField> ignored_fields(const ThrowDescription& given, const Throw& setup,
                                         std::span<const Variation> variations = {});

} // namespace updraft
