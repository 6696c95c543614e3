#pragma once

#include "world/description.hpp"

#include <updraft/jobs.hpp>

#include <memory>

namespace updraft {

// Derives the surfaces, scatters the woods, lays out the course and stands the cloths on the ground. It reads
// no file, and the same description always gives the same world.
std::shared_ptr<const World> build_world(WorldDescription description, JobSystem& jobs);

} // namespace updraft
