#pragma once

#include "formats/image.hpp"

namespace updraft::assets {

// Runs raindrops downhill, each cutting where it speeds up and dropping soil where it slows.
// Heights are in cells. `wear` says, from 0 to 1, how much of the change each point takes.
void erode(Raster<float>& heights, const Raster<float>& wear);

} // namespace updraft::assets
