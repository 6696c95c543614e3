// A book as one web page, which needs no other file and runs no script.
#pragma once

#include "book/book.hpp"
#include "formats/units.hpp"

namespace updraft::book {

std::string book_html(const Book& book, Units units);

} // namespace updraft::book
