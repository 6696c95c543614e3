// The flags that say who throws.
#pragma once

#include "options/named_thrower.hpp"
#include "options/throw_flags.hpp"

namespace updraft::sim {

// Returns --skill, --rating and --thrower.
std::vector<Flag> thrower_flags();
inline const Flag scatter_flag{"scatter", "FILE.csv", "Your own throws, as for batch"};

// Returns `thrower` as --scatter, --hand, --style, --speed, --spin, --nose, --wobble and --height change
// them. A style or a file of throws leaves them only the one style.
Thrower adjusted(Thrower thrower, const Arguments& arguments, JobSystem& jobs);
// Returns the releases in the file of --scatter.
std::vector<Release> read_scatter(const Arguments& arguments, JobSystem& jobs);

// Returns the throw that the flags describe. What they leave out of its release is as the thrower has it.
Throw as_thrown_by(const std::optional<Thrower>& thrower, const ThrowDescription& given, Throw setup);
// Does that for `read_throw`. A thrower with no --body throws the driver.
Throw read_throwers_throw(Arguments arguments, JobSystem& jobs);

} // namespace updraft::sim
