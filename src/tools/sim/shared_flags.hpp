// Flags that several commands have, and what they make of them.
#pragma once

#include "analysis/report.hpp"
#include "formats/report.hpp"
#include "options/throw_flags.hpp"

#include <updraft/volley.hpp>

namespace updraft::sim {

inline const Flag until_flag{"until", "NAME",
                             "carry (the default) for the first contact, or rest for the end"};
inline const Flag hand_flag{"hand", "NAME",
                            "right or left, for presets and for rows that say only backhand or forehand"};
inline const Flag bag_flag{"bag", "FILE.csv", "The discs; default the shipped six"};
inline const std::vector<Flag> report_flags{{"plot", "FILE.svg", "Draws the answer"}, units_flag};

// Returns a throw's flags, without the body's.
std::vector<Flag> bag_throw_flags();

Until read_until(const Arguments& arguments);

// Returns the world that --world names. With --hole, the default is the valley.
std::string default_world(const Arguments& arguments);
// There is no hole without --hole. It moves the throw to its tee, unless --from is given.
std::optional<Hole> take_hole(const Arguments& arguments, Throw& setup);

// With --speed every angle starts at 0, which is rarely the throw that a golfer means.
void note_level_throw(const Arguments& arguments);

// Writes --plot, and prints the JSON or else the report.
void show_report(const Arguments& arguments, const analysis::Report& report, const Json& json);

} // namespace updraft::sim
