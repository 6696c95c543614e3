#pragma once

namespace updraft {

// Returns the orientation of a JPEG file, from 1, which is upright, to 8.
int exif_orientation(const unsigned char* bytes, int size);

} // namespace updraft
