#pragma once

namespace updraft {

// Of a JPEG file: from 1, upright, to 8.
int exif_orientation(const unsigned char* bytes, int size);

} // namespace updraft
