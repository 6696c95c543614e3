#include "editor/parts.hpp"

#include "world/areas.hpp"

#include <fmt/format.h>

#include <array>

namespace updraft::editor {
namespace {

template <class Item>
const Item* item_at(const std::vector<Item>& items, std::size_t index) {
    return index < items.size() ? &items[index] : nullptr;
}

std::optional<glm::dvec2> place_in(const std::vector<glm::dvec2>& points_m, std::size_t point) {
    return point < points_m.size() ? std::optional(points_m[point]) : std::nullopt;
}

} // namespace

std::optional<glm::dvec2> place_of(const Part& part, const CourseDescription& course) {
    const Hole* hole = item_at(course.course.holes, part.index);
    switch (part.kind) {
    case Part::Kind::HolePoint:
        if (hole != nullptr) return place_in(hole->line_m, part.point.value_or(0));
        break;
    case Part::Kind::Mandatory:
    case Part::Kind::DropZone:
        if (const Mandatory* mandatory =
                hole != nullptr ? item_at(hole->mandatories, part.point.value()) : nullptr)
            return part.kind == Part::Kind::DropZone ? mandatory->drop_zone_m : mandatory->place_m;
        break;
    case Part::Kind::Prop:
        if (const Prop* prop = item_at(course.props, part.index)) return prop->place_m;
        break;
    case Part::Kind::Cloth:
        if (const CourseCloth* cloth = item_at(course.cloths, part.index)) return cloth->placed.def.foot_m;
        break;
    case Part::Kind::OutOfBounds:
    case Part::Kind::Water:
        if (const Area* area = item_at(areas_of(part.kind, course), part.index))
            return part.point ? place_in(area->points_m, *part.point) : box_of(*area).middle_m();
        break;
    }
    return std::nullopt;
}

std::vector<Part> parts_of(const CourseDescription& course, const std::optional<Part>& selected) {
    std::vector<Part> parts;
    const auto add_points = [&](Part::Kind kind, std::size_t index, std::size_t count) {
        for (std::size_t point = 0; point < count; ++point) parts.push_back({kind, index, point});
    };
    const auto add_wholes = [&](Part::Kind kind, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) parts.push_back({kind, index, {}});
    };
    for (std::size_t index = 0; index < course.course.holes.size(); ++index) {
        add_points(Part::Kind::HolePoint, index, course.course.holes[index].line_m.size());
        const std::vector<Mandatory>& mandatories = course.course.holes[index].mandatories;
        add_points(Part::Kind::Mandatory, index, mandatories.size());
        for (std::size_t point = 0; point < mandatories.size(); ++point)
            if (mandatories[point].drop_zone_m) parts.push_back({Part::Kind::DropZone, index, point});
    }
    if (selected && selected->is_of_area())
        add_points(selected->kind, selected->index,
                   areas_of(selected->kind, course).at(selected->index).points_m.size());
    add_wholes(Part::Kind::OutOfBounds, course.course.out_of_bounds.size());
    add_wholes(Part::Kind::Water, course.course.water.size());
    add_wholes(Part::Kind::Cloth, course.cloths.size());
    add_wholes(Part::Kind::Prop, course.props.size());
    return parts;
}

std::string name_of(const Part& part, const CourseDescription& course) {
    constexpr std::array props{"Pine", "Oak", "Rock", "Practice basket"};
    const std::size_t number = part.index + 1;
    switch (part.kind) {
    case Part::Kind::HolePoint:
        if (!part.point) return fmt::format("Hole {}", number);
        if (part.point == 0U) return fmt::format("Tee {}", number);
        return *part.point + 1 == course.course.holes.at(part.index).line_m.size()
                   ? fmt::format("Basket {}", number)
                   : fmt::format("Bend {} of hole {}", *part.point, number);
    case Part::Kind::Mandatory:
        return fmt::format("Mandatory of hole {}", number);
    case Part::Kind::DropZone:
        return fmt::format("Drop zone of hole {}", number);
    case Part::Kind::Prop:
        return props.at(static_cast<std::size_t>(course.props.at(part.index).kind));
    case Part::Kind::Cloth:
        return "Cloth";
    case Part::Kind::OutOfBounds:
    case Part::Kind::Water:
        break;
    }
    if (part.point) return fmt::format("Corner {}", *part.point + 1);
    return fmt::format("{} {}", part.kind == Part::Kind::Water ? "Pond" : "Out of bounds", number);
}

} // namespace updraft::editor
