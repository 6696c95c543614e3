// A line of a scorecard, and the counts that go below it.
#pragma once

#include <string>
#include <vector>

namespace updraft::match {

struct ScoreCell {
    std::string text;
    int rings = 0; // A good score gets rings, and a bad one gets a negative number, for squares.

    bool operator==(const ScoreCell&) const = default;
};

struct ScoreRow {
    std::string name;
    std::vector<ScoreCell> cells;
    std::string total;

    bool operator==(const ScoreRow&) const = default;
};

// A count of successes, such as 7 of 9 for "Putts made".
struct Tally {
    std::string name;
    int count = 0;
    int out_of = 0;

    void add(bool is_success) {
        count += is_success ? 1 : 0;
        ++out_of;
    }
    bool operator==(const Tally&) const = default;
};

} // namespace updraft::match
