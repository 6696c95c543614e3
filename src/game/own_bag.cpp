#include "game/own_bag.hpp"

#include "formats/colour.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace updraft::game {
namespace {

const BagDisc* disc_with_id(const BagDiscs& bag, const std::string& id) {
    const auto found = std::ranges::find(bag, id, &BagDisc::id);
    return found == bag.end() ? nullptr : &*found;
}

// Only what a file holds counts, since a disc that was read again has another body.
DiscChanges changes_between(const BagDisc& one, const BagDisc& other) {
    return {one.name != other.name, one.source != other.source, std::abs(one.mass_kg - other.mass_kg) > 1e-9,
            colour_code(one.colour) != colour_code(other.colour), one.wear != other.wear};
}

bool is_same_disc(const BagDisc& one, const BagDisc& other) {
    return changes_between(one, other) == DiscChanges();
}

BagDisc merged_disc(const BagDisc& base, const BagDisc& mine, const BagDisc& theirs) {
    if (is_same_disc(theirs, base) || is_same_disc(theirs, mine)) return mine;
    if (is_same_disc(mine, base)) return theirs;
    const DiscChanges own = changes_between(base, mine);
    return {(own.name ? mine : theirs).name,
            (own.source ? mine : theirs).source,
            (own.mass ? mine : theirs).mass_kg,
            (own.colour ? mine : theirs).colour,
            nullptr,
            mine.id,
            (own.wear ? mine : theirs).wear};
}

// Returns the discs of `bag` that `other` lacks.
BagDiscs discs_not_in(BagDiscs bag, const BagDiscs& other) {
    std::erase_if(bag, [&](const BagDisc& disc) { return disc_with_id(other, disc.id) != nullptr; });
    return bag;
}

} // namespace

BagDiscs merged_bag(const BagDiscs& base, const BagDiscs& mine, const BagDiscs& theirs) {
    if (mine.empty() && (theirs.empty() || base.empty())) return theirs;
    BagDiscs bag;
    for (const BagDisc& disc : discs_in(theirs)) {
        const BagDisc* before = disc_with_id(discs_in(base), disc.id);
        if (const BagDisc* own = disc_with_id(discs_in(mine), disc.id))
            bag.push_back(merged_disc(before != nullptr ? *before : disc, *own, disc));
        else if (before == nullptr || !is_same_disc(disc, *before))
            bag.push_back(disc);
    }
    std::ptrdiff_t place = 0;
    for (const BagDisc& disc : discs_in(mine)) {
        const BagDisc* before = disc_with_id(discs_in(base), disc.id);
        if (disc_with_id(bag, disc.id) == nullptr && (before == nullptr || !is_same_disc(disc, *before)))
            bag.insert(bag.begin() + std::min(place, std::ssize(bag)), disc);
        ++place;
    }
    return mine.empty() && std::ranges::equal(bag, shipped_bag(), is_same_disc) ? mine : bag;
}

void BagHistory::note(const BagDiscs& before, const BagDiscs& after) {
    const BagDiscs removed = discs_not_in(discs_in(before), discs_in(after));
    const BagDiscs added = discs_not_in(discs_in(after), discs_in(before));
    BagDiscs changed;
    for (const BagDisc& disc : discs_in(after))
        if (const BagDisc* old = disc_with_id(discs_in(before), disc.id); old && !is_same_disc(*old, disc))
            changed.push_back(disc);

    const std::size_t count = removed.size() + added.size() + changed.size();
    if (count == 0) return;
    Step step{before, after, "Undo the change of bag", "", {}};
    if (count == 1 && !removed.empty()) step.words = "Undo removing " + removed[0].name;
    if (count == 1 && !added.empty()) step.words = "Undo adding " + added[0].name;
    if (count == 1 && !changed.empty()) {
        step.words = "Undo changing " + changed[0].name;
        step.changed_id = changed[0].id;
        step.changes = changes_between(*disc_with_id(discs_in(before), step.changed_id), changed[0]);
        const bool is_slid = step.changes.source || step.changes.mass || step.changes.wear;
        if (is_slid && !steps_.empty() && steps_.back().changed_id == step.changed_id &&
            steps_.back().changes == step.changes && steps_.back().after == before) {
            step.before = std::move(steps_.back().before);
            steps_.pop_back();
        }
    }
    steps_.push_back(std::move(step));
}

BagDiscs BagHistory::undo(const BagDiscs& now) {
    if (steps_.empty()) return now;
    BagDiscs bag = merged_bag(steps_.back().after, steps_.back().before, now);
    steps_.pop_back();
    return bag;
}

} // namespace updraft::game
