// A book's plans in a golfer's words. All of them are plain text.
#pragma once

#include "analysis/report.hpp"
#include "book/book.hpp"

namespace updraft::book {

// Returns words such as "Driver, backhand, 90% power".
std::string grip_words(const PlannedShot& shot, const Thrower& thrower);
// Returns words such as "Aim 15 m (12°) right of the basket. Release it flat, and throw it 9° up."
std::string release_words(const PlannedShot& shot, const Hole& hole, Units units);
// Returns words such as "It drifts right, fades back left, and goes about 80 m to the green."
std::string flight_words(const PlannedShot& shot, const Hole& hole, Units units);

struct LineNames {
    std::string plan;
    std::string other;
    std::string verdict; // This sentence says when to take which.
};
LineNames names_of_lines(const Page& page, int par);

// Gives the par, the length, the climb, the wind and any mandatory.
std::string setting_words(const Book& book, const Page& page, Units units);

std::string wind_name(InOtherWind::Wind wind);
// Says what changes from the plan's tee shot.
std::string change_words(const Book& book, const Page& page, const InOtherWind& other, Units units);

// Returns a row for each hole, and the sentences that head the book. The report has no chart.
analysis::Report summary_of(const Book& book, Units units);

} // namespace updraft::book
