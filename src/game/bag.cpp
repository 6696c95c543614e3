#include "game/bag.hpp"

#include "game/aiming.hpp"

#include <algorithm>

namespace updraft::game {

void Bag::put(const PutBody& entry) {
    const auto found = std::ranges::find(entries_, entry.id, &BagEntry::id);
    if (found == entries_.end()) {
        entries_.push_back({entry.id, entry.body, entry.body->def().release});
        return;
    }
    // The player's release stays unless the body's own was edited, and their throwing hand stays even then.
    if (Release edited = entry.body->def().release; edited != found->body->def().release) {
        edited.style = in_that_hand(edited.style, is_left_handed(found->release.style));
        found->release = edited;
    }
    found->body = entry.body;
}

std::string own_disc_id(std::size_t index) { return "own disc " + std::to_string(index + 1); }

void Bag::put_own(const BagDiscs& discs) {
    const bool is_left = is_left_handed(release().style);
    const std::string held = in_hand().id;
    for (std::size_t index = 0; index < BagDisc::most; ++index) {
        if (index < discs.size() && discs[index].body)
            put({own_disc_id(index), discs[index].body});
        else
            std::erase_if(entries_, [&](const BagEntry& entry) { return entry.id == own_disc_id(index); });
    }
    in_hand_ = 0;
    select(held);
    release().style = in_that_hand(release().style, is_left);
}

void Bag::select(const std::string& id) {
    const auto found = std::ranges::find(entries_, id, &BagEntry::id);
    if (found == entries_.end()) return;
    found->release.style = in_that_hand(found->release.style, is_left_handed(release().style));
    in_hand_ = found - entries_.begin();
}

void Bag::take(const std::shared_ptr<const Body>& body) {
    const std::string& source = body->def().source;
    auto found = std::ranges::find(entries_, body, &BagEntry::body);
    if (found == entries_.end())
        found = std::ranges::find(entries_, source,
                                  [](const BagEntry& entry) { return entry.body->def().source; });
    in_hand_ = found - entries_.begin();
    if (found == entries_.end()) entries_.push_back({source, body, {}});
    entries_[in_hand_].body = body;
}

void Bag::set_release(const std::string& id, const Release& release) {
    const auto found = std::ranges::find(entries_, id, &BagEntry::id);
    if (found != entries_.end()) found->release = release;
}

} // namespace updraft::game
