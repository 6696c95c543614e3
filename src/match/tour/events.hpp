// The tour's fixed parts: its events, its discs and its field. The figures are chosen to play well.
#pragma once

#include "match/ruled_throw.hpp"
#include "world/world_source.hpp"

#include <array>
#include <span>

namespace updraft::match {

struct TourEvent {
    const char* course; // This names the file in assets/events that has its tees, its wind and its sun.
    const char* world;
    const char* name;
    const char* setting;
    RuledThrow::Thing prize;
    const char* prize_use;

    WorldSource stage() const { return {world, {.course = course}}; }
};

// The last event is the championship. Stored results give an event by its place here.
inline constexpr int event_count = 6;
const std::array<TourEvent, event_count>& tour_events();

struct Rival {
    const char* name;
    int club_rating; // Each later division adds to this.
};

inline constexpr std::array rivals{Rival{"Osprey", 955}, Rival{"Falcon", 935}, Rival{"Kestrel", 920},
                                   Rival{"Merlin", 908}, Rival{"Swift", 896},  Rival{"Heron", 885},
                                   Rival{"Curlew", 874}, Rival{"Tern", 862},   Rival{"Plover", 848},
                                   Rival{"Puffin", 830}, Rival{"Wren", 805}};
inline constexpr std::array division_names{"Club", "Regional", "National", "World"};

int rival_rating(std::size_t rival, int division);

// Returns the three discs that a player starts with, and the prizes of these events, with the slowest first.
std::vector<std::shared_ptr<const Body>> tour_discs(std::span<const int> prize_events);

} // namespace updraft::match
