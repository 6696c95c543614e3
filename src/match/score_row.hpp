// A line of a scorecard.
#pragma once

#include <string>
#include <vector>

namespace updraft::match {

struct ScoreCell {
    std::string text;
    int rings = 0; // Drawn round a good score, such as a birdie. Negative for squares round a bad one.
};

struct ScoreRow {
    std::string name;
    std::vector<ScoreCell> cells;
    std::string total;
};

} // namespace updraft::match
