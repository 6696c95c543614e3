// The flags that describe a throw, made from the table of its parameters.
#pragma once

#include "formats/units.hpp"
#include "options/command_line.hpp"

#include <updraft/files.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {

std::vector<Flag> operator+(std::vector<Flag> first, const std::vector<Flag>& second);

inline const Flag units_flag{"units", "NAME",
                             "metric, or imperial for feet and mph. JSON and CSV stay metric"};
inline const Flag threads_flag{"threads", "N", "Default: one for each core"};

std::vector<Flag> body_flags();
std::vector<Flag> air_flags();
std::vector<Flag> world_flags();
// All of those, with the release, the place and the clock.
std::vector<Flag> throw_flags();

// What --preset takes for this body.
std::vector<std::string> preset_names(const Body& body);

Units read_units(const Arguments& arguments);
// `own`, if there is one, stands in place of --body.
std::shared_ptr<const Body> read_body(const Arguments& arguments, std::shared_ptr<const Body> own = nullptr);
// The flags that were given, over `base`.
Air read_air(const Arguments& arguments, const Air& base);
HeightmapOptions read_heightmap_options(const Arguments& arguments);
// The one of --world, or else the one that --course was made for, or else `fallback`.
std::string chosen_world(const Arguments& arguments, std::string_view fallback);
std::shared_ptr<const World> read_world(const Arguments& arguments, std::string_view fallback,
                                        JobSystem& jobs);

// The world may be null.
Throw read_throw(const Arguments& arguments, std::shared_ptr<const Body> body,
                 const std::shared_ptr<const World>& world);
// Loads the body and the world too, and warns of flags that have no effect. `as_given` is for a caller that
// has replaced spans with their first values.
Throw read_throw(const Arguments& arguments, JobSystem& jobs, const Arguments* as_given = nullptr);
// Of what the world's reader ignored or assumed.
void print_notes(const World& world);

} // namespace updraft
