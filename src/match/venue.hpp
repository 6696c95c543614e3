// Where a game was played.
#pragma once

#include "world/world_source.hpp"

#include <string>
#include <string_view>

namespace updraft::match {

// A course in a world, as it was laid out.
struct Venue {
    std::string name;   // Such as "Thornwood in The Downs", as they were called at the time.
    std::string layout; // As `layout_of` gives it. Release 0.1 stored none.
    // Release 0.2 stored none of the rest.
    std::string course_id; // Also empty if the course's file gives no id.
    std::string ground;    // A checksum of the heights under the holes, which `layout` leaves out.
    WorldSource source;

    // The end of the name, such as " in The Downs".
    std::string_view world_words() const;
    // Whether every throw would go the same way `here`, which may be a twin of the course.
    bool is_laid_out_as(const Venue& here) const;
    // Whether a record that was set at this venue counts `here`.
    bool is(const Venue& here) const;
    // Whether it is the course that is `here`, in any layout.
    bool is_of_course(const Venue& here) const {
        return course_id.empty() ? name == here.name || source == here.source : course_id == here.course_id;
    }
    bool operator==(const Venue&) const = default;
};

Venue venue_of(const World& world);

} // namespace updraft::match
