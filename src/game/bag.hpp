// The bodies that the player carries, each with the release that it was last given.
#pragma once

#include "formats/bag_file.hpp"
#include "game/commands.hpp"

#include <memory>
#include <string>
#include <vector>

namespace updraft::game {

struct BagEntry {
    std::string id;
    std::shared_ptr<const Body> body;
    Release release;
};

// Returns the id of a disc of the player's own bag, by its place there.
std::string own_disc_id(std::size_t index);

class Bag {
public:
    void put(const PutBody& entry);
    // Replaces the discs of the player's own bag, which the sandbox has beside the shipped bodies.
    void put_own(const BagDiscs& discs);
    // The throwing hand carries over. An id that is not in the bag changes nothing.
    void select(const std::string& id);
    // Selects the next body if `places` is 1, and the one before if it is -1.
    void step(int places) { select(entries_[(in_hand_ + entries_.size() + places) % entries_.size()].id); }
    // Takes the entry with this body or its source in hand, or a new one, and gives it this body.
    void take(const std::shared_ptr<const Body>& body);
    void set_release(const std::string& id, const Release& release);

    const std::vector<BagEntry>& entries() const { return entries_; }
    const BagEntry& in_hand() const { return entries_[in_hand_]; }
    Release& release() { return entries_[in_hand_].release; }

private:
    std::vector<BagEntry> entries_;
    std::size_t in_hand_ = 0;
};

} // namespace updraft::game
