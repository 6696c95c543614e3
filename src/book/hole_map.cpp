#include "book/hole_map.hpp"

#include "book/contours.hpp"
#include "core/geometry.hpp"
#include "formats/chart.hpp"
#include "world/areas.hpp"
#include "world/bounds.hpp"
#include "world/prop_shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace updraft::book {
namespace {

// Every map has this size in its own units, so that letters and lines look alike on every page.
constexpr glm::dvec2 sheet{400, 600};

class MapDrawing {
public:
    MapDrawing(const World& world, const Hole& hole, const Page& page)
        : world_(world), hole_(hole), frame_{hole.tee_m(), heading_deg_of(hole.basket_m() - hole.tee_m())} {
        Box box;
        for (const glm::dvec2& place_m : hole.line_m)
            box.take_in(frame_.ahead_and_right_m(place_m), 10 + 0.04 * hole.length_m());
        box.take_in(frame_.ahead_and_right_m(hole.basket_m()), 18 + 0.04 * hole.length_m());
        for (const Line* line : {&page.plan, page.other ? &*page.other : &page.plan})
            for (const PlannedShot& shot : line->shots)
                for (const glm::dvec3& place_m : shot.path_m)
                    box.take_in(frame_.ahead_and_right_m(place_m), 6);
        middle_m_ = box.middle_m();
        per_m_ = std::min(sheet.y / box.size_m().x, sheet.x / box.size_m().y);
    }

    void draw_ground() {
        add(R"(<rect class="out" width="{}" height="{}"/>)", sheet.x, sheet.y);
        stroke("rough", hole_.line_m, 2 * hole_.bounds_m);
        stroke("fairway", hole_.line_m, 2 * hole_.fairway_m);
        for (const Area& area : world_.def().course.out_of_bounds) {
            if (area.radius_m > 0)
                stroke("out", area.points_m, 2 * area.radius_m);
            else
                add(R"(<path class="out" stroke-width="0" d="{}Z"/>)", outline(area.points_m));
        }
        fill("sand", Surface::Sand);
        fill("water", Surface::Water);
    }

    // Returns the height between the contours, in the unit that is shown, or 0 if there are none.
    double draw_contours(Units units) {
        constexpr double step = 10;
        const glm::ivec2 size = glm::ivec2(sheet / step) + 1;
        const double per_m = shown_unit("m", units).per_metric;
        const double tee_m = world_.height_m(hole_.tee_m());
        std::vector<double> heights;
        for (int row = 0; row < size.y; ++row)
            for (int column = 0; column < size.x; ++column)
                heights.push_back((world_.height_m(place_m(glm::dvec2(column, row) * step)) - tee_m) * per_m);
        const auto [lowest, highest] = std::ranges::minmax(heights);
        if (highest - lowest < 0.3 * per_m) return 0;
        const double interval =
            std::max(Axis::over(lowest, highest, 16).step, units == Units::Metric ? 0.5 : 1.0);
        // A level tee would otherwise lie exactly on a contour, and make it ragged.
        for (double& height : heights) height = height / interval + 0.02;
        std::vector<glm::dvec2> labels;
        for (const auto& [level, segments] : contours_of(heights, size)) {
            std::string path;
            for (const auto& [from, to] : segments)
                path += fmt::format("M{:.1f} {:.1f}l{:.1f} {:.1f}", step * from.x, step * from.y,
                                    step * (to - from).x, step * (to - from).y);
            add(R"(<path class="contour" d="{}"/>)", path);
            const auto crowding = [&](const Segment& segment) {
                const glm::dvec2 at = step * segment[0];
                const bool is_free = at.y > 70 && at.y < sheet.y - 45 &&
                                     std::ranges::none_of(labels, [&](const glm::dvec2& other) {
                                         return glm::distance(other, at) < 34;
                                     });
                return is_free ? std::abs(std::abs(at.x - sheet.x / 2) - 0.42 * sheet.x) : 1e9;
            };
            const Segment& freest = *std::ranges::min_element(segments, {}, crowding);
            if (crowding(freest) > 14) continue;
            labels.push_back(step * freest[0]);
            label("height", labels.back() + glm::dvec2(0, 4),
                  level == 0 ? "0" : fmt::format("{:+g}", level * interval));
        }
        return interval;
    }

    void draw_obstacles() {
        for (const Prop& prop : world_.def().props) {
            const PropShape shape = shape_of(prop.kind);
            const glm::dvec2 at = point(prop.place_m);
            if (prop.kind == Prop::Kind::Basket ||
                glm::distance(at, glm::clamp(at, {0, 0}, sheet)) > 0.4 * prop.size_m * per_m_)
                continue;
            if (is_tree(prop.kind)) circle("crown", prop.place_m, shape.crown_radius * prop.size_m * per_m_);
            circle(is_tree(prop.kind) ? "trunk" : "rock", prop.place_m,
                   std::max(shape.solid_radius * prop.size_m * per_m_, 1.0));
        }
        circle("green", hole_.basket_m(), 10 * per_m_);
    }

    void draw_ends(const char* kind, const Line& line, std::size_t most) {
        for (const HolePlays::Play& play :
             std::span(line.played.plays).first(std::min(most, line.played.plays.size()))) {
            circle(kind, play.paths_m.front().back(), 2.2);
            if (play.is_tee_shot_lost) circle("ringed", play.paths_m.front().back(), 4);
        }
    }

    void draw_line(const char* kind, const Line& line) {
        for (const PlannedShot& shot : line.shots) {
            const bool is_drive = &shot == line.shots.data();
            const std::string path = outline(shot.path_m);
            if (is_drive) add(R"(<path class="halo" d="{}"/>)", path);
            add(R"(<path class="flight {}{}" d="{}"/>)", kind, is_drive ? "" : " later", path);
        }
    }

    void draw_marks(const Air& air, Units units) {
        for (const Mandatory& mandatory : hole_.mandatories) {
            add(R"(<path class="barred" d="{}"/>)",
                outline(std::array{mandatory.place_m, barred_to_m(hole_, mandatory)}));
            circle("lost", mandatory.place_m, 5);
            label("note", point(mandatory.place_m) + glm::dvec2(0, -10),
                  mandatory.pass == Mandatory::Side::Left ? "pass left" : "pass right");
            if (mandatory.drop_zone_m) label("note", point(*mandatory.drop_zone_m), "DZ");
        }
        const glm::dvec2 tee = point(hole_.tee_m());
        add(R"(<rect class="tee" x="{:.1f}" y="{:.1f}" width="10" height="14"/>)", tee.x - 5, tee.y);
        circle("basket", hole_.basket_m(), 5);
        arrow({28, 30}, 0, "north");
        if (air.wind_mps > 0) arrow({sheet.x - 28, 30}, air.wind_from_deg + 180, "wind");
        const ShownUnit unit = shown_unit("m", units);
        const double bar = Axis::over(0, sheet.x / per_m_ * unit.per_metric, 6).step;
        const double width = bar / unit.per_metric * per_m_;
        add(R"(<path class="ink" d="M12 {}v5h{:.1f}v-5"/>)", sheet.y - 17, width);
        label("note", {12 + width / 2, sheet.y - 18}, fmt::format("{:g} {}", bar, unit.name));
    }

    const std::string& elements() const { return elements_; }

private:
    template <class... Values>
    void add(fmt::format_string<Values...> element, Values&&... values) {
        elements_ += fmt::format(element, std::forward<Values>(values)...);
    }
    glm::dvec2 point(const glm::dvec2& place_m) const {
        const glm::dvec2 offset = (frame_.ahead_and_right_m(place_m) - middle_m_) * per_m_;
        return sheet / 2.0 + glm::dvec2(offset.y, -offset.x);
    }
    glm::dvec2 place_m(const glm::dvec2& point) const {
        const glm::dvec2 offset_m = (point - sheet / 2.0) / per_m_;
        return frame_.at_m(middle_m_.x - offset_m.y, middle_m_.y + offset_m.x);
    }
    template <class Places>
    std::string outline(const Places& places_m) const {
        std::string path;
        for (const glm::dvec2 place_m : places_m)
            path +=
                fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', point(place_m).x, point(place_m).y);
        // A stroke of one point is drawn only if it has a leg.
        return path + "h0";
    }
    void stroke(const char* kind, const std::vector<glm::dvec2>& places_m, double width_m) {
        add(R"(<path class="{} band" stroke-width="{:.1f}" d="{}"/>)", kind, width_m * per_m_,
            outline(places_m));
    }
    void circle(const char* kind, const glm::dvec2& place_m, double radius) {
        add(R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="{:.1f}"/>)", kind, point(place_m).x,
            point(place_m).y, radius);
    }
    void label(const char* kind, const glm::dvec2& at, std::string_view words) {
        add(R"(<text class="{}" x="{:.0f}" y="{:.0f}">{}</text>)", kind, at.x, at.y, words);
    }
    void arrow(const glm::dvec2& at, double heading_deg, const char* name) {
        add(R"~(<g transform="translate({} {}) rotate({:.0f})"><circle class="dial" r="20"/><path class="ink" d="M0 13V-13m-6 8 6-8 6 8"/></g>)~",
            at.x, at.y, heading_deg - frame_.heading_deg);
        label("note", at + glm::dvec2(0, 34), name);
    }

    // Draws a surface as runs of small squares, since a shore may come from heights, pictures or outlines.
    void fill(const char* kind, Surface surface) {
        constexpr int step = 2;
        const glm::ivec2 size(sheet);
        std::string path;
        for (int y = 0; y < size.y; y += step)
            for (int x = 0, start = 0; x <= size.x; x += step) {
                if (x < size.x && world_.surface(place_m(glm::dvec2(x, y) + step / 2.0)) == surface) continue;
                if (x > start) path += fmt::format("M{} {}h{}v{}H{}", start, y, x - start, step, start);
                start = x + step;
            }
        if (!path.empty()) add(R"(<path class="{}" d="{}"/>)", kind, path);
    }

    const World& world_;
    const Hole& hole_;
    ThrowingLine frame_;
    glm::dvec2 middle_m_{};
    double per_m_ = 1;
    std::string elements_;
};

} // namespace

HoleMap map_of(const Book& book, const Page& page, Units units) {
    MapDrawing drawing(*book.request.world, book.hole_of(page), page);
    drawing.draw_ground();
    const double interval = drawing.draw_contours(units);
    drawing.draw_obstacles();
    if (page.other) drawing.draw_ends("other end", *page.other, 40);
    drawing.draw_ends("plan end", page.plan, 80);
    if (page.other) drawing.draw_line("other", *page.other);
    drawing.draw_line("plan", page.plan);
    drawing.draw_marks(book.air, units);
    return {fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="A map of hole {}">{}</svg>)",
                        sheet.x, sheet.y, page.hole + 1, drawing.elements()),
            interval > 0 ? fmt::format("{:g} {}", interval, shown_unit("m", units).name) : ""};
}

} // namespace updraft::book
