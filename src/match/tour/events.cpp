#include "match/tour/events.hpp"

#include "physics/bodies/body_traits.hpp"

#include <updraft/files.hpp>

#include <algorithm>

namespace updraft::match {

const std::array<TourEvent, event_count>& tour_events() {
    constexpr double mass_kg = 0.175;
    // clang-format off
    static const std::array<TourEvent, event_count> events{{
        {"valley-open", "valley", "Valley Open", "Six parkland holes on a quiet morning",
         {"driver-understable", "Understable driver", "", mass_kg}, "It goes far for a slow arm"},
        {"thornwood-cup", "downs", "Thornwood Cup", "Six narrow lanes at noon",
         {"4,3,0,3", "Approach disc", "#26282c", mass_kg}, "It hooks hard, and stops where it lands"},
        {"downs-classic", "downs", "Downs Classic", "Six open holes in a breeze",
         {"driver", "Driver", "", mass_kg}, "It is long and dependable"},
        {"lakeside-trophy", "valley", "Lakeside Trophy", "Six holes of hills and water, late in the day",
         {"5,6,-3,0", "Glider", "#f4f4f0", mass_kg}, "It floats, and turns away from its fade"},
        {"cliff-shield", "headland", "Cliff Shield", "Six holes in a sea wind at dawn",
         {"driver-overstable", "Overstable driver", "", mass_kg}, "It holds its line in a headwind"},
        {"championship", "headland", "Championship", "Nine holes on the headland, for double points",
         {"13,6,-2,2", "Distance driver", "#3a8cff", mass_kg}, "It is the longest of all, for a fast arm"}}};
    // clang-format on
    return events;
}

int rival_rating(std::size_t rival, int division) {
    constexpr int division_step = 35;
    return rivals.at(rival).club_rating + division_step * division;
}

std::vector<std::shared_ptr<const Body>> tour_discs(std::span<const int> prize_events) {
    std::vector discs{load_body("putter"), load_body("midrange"), load_body("fairway")};
    for (const int event : prize_events) discs.push_back(tour_events().at(event).prize.body());
    std::ranges::stable_sort(discs, {}, [](const std::shared_ptr<const Body>& disc) {
        return traits_of(*disc).flight_numbers.value.value().speed;
    });
    return discs;
}

} // namespace updraft::match
