// A hole from above as SVG, with the tee at the bottom.
#pragma once

#include "book/book.hpp"
#include "formats/units.hpp"

namespace updraft::book {

struct HoleMap {
    std::string svg;      // The picture takes its colours from the book's style sheet.
    std::string contours; // This is the height between contours, or is empty if the ground is level.
};

HoleMap map_of(const Book& book, const Page& page, Units units);

} // namespace updraft::book
