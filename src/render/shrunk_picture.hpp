// Makes a picture small enough for a device's textures.
#pragma once

#include "formats/image.hpp"

namespace updraft::render {

// Each side that is over the limit comes down to it. A new pixel is the mean of those that it covers.
Image shrunk_picture(const Image& picture, int longest_side_px);

} // namespace updraft::render
