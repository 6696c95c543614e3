// The player's bag as something that two windows change, and whose changes can be undone.
#pragma once

#include "formats/bag_file.hpp"

#include <string>
#include <vector>

namespace updraft::game {

// An empty bag stands for the shipped one.
inline const BagDiscs& discs_in(const BagDiscs& bag) { return bag.empty() ? shipped_bag() : bag; }
// A reference to a temporary bag would dangle.
const BagDiscs& discs_in(BagDiscs&& bag) = delete;

// Makes in `theirs` the changes that lead from `base` to `mine`. A disc that one side removed and the other
// changed stays.
BagDiscs merged_bag(const BagDiscs& base, const BagDiscs& mine, const BagDiscs& theirs);

struct DiscChanges {
    bool name = false;
    bool source = false;
    bool mass = false;
    bool colour = false;
    bool wear = false;

    bool operator==(const DiscChanges&) const = default;
};

class BagHistory {
public:
    // A slider makes many changes to one disc's mass, wear or flight numbers, and those in a row make one
    // step.
    void note(const BagDiscs& before, const BagDiscs& after);
    // Says what `undo` would take back. Empty if there is nothing.
    std::string undo_words() const { return steps_.empty() ? "" : steps_.back().words; }
    // Takes the last step back, and leaves what another window has changed since.
    BagDiscs undo(const BagDiscs& now);

private:
    struct Step {
        BagDiscs before;
        BagDiscs after;
        std::string words;
        std::string changed_id; // This is set if the step changed one disc and nothing else.
        DiscChanges changes;
    };

    std::vector<Step> steps_;
};

} // namespace updraft::game
