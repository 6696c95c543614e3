#include "formats/course_file.hpp"

#include "formats/prop_keys.hpp"

#include <updraft/parameters.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>

namespace updraft {
namespace {

constexpr Range course_place_range{-100000, 100000, "m"};

void check_place(const TomlTable& table, const char* key, const glm::dvec2& place_m,
                 const PlaceCheck& check) {
    if (check) table.blame([&] { check(key, place_m); });
}

Hole read_hole(const TomlTable& table, const PlaceCheck& check) {
    table.allow({"name", "tip", "par", "tee_m", "bends_m", "basket_m", "fairway_m", "bounds_m"});
    Hole hole{.name = table.text("name", ""),
              .tip = table.text("tip", ""),
              .line_m = table.pairs("bends_m", course_place_range)};
    if (hole.line_m.size() > 8) throw table.error("bends_m", "a hole may have at most 8 bends");
    hole.par = static_cast<int>(table.whole("par", {1, 10, ""}, hole.par));
    hole.line_m.insert(hole.line_m.begin(), table.pair("tee_m", course_place_range));
    hole.line_m.push_back(table.pair("basket_m", course_place_range));
    hole.fairway_m = table.quantity("fairway_m", {0, 50, "m"}, hole.fairway_m);
    hole.bounds_m = table.quantity("bounds_m", {5, 500, "m"}, hole.bounds_m);
    table.blame([&] { Range{3, 1000, "m"}.check(hole.length_m(), "basket_m from tee_m"); });
    check_place(table, "tee_m", hole.tee_m(), check);
    check_place(table, "basket_m", hole.basket_m(), check);
    return hole;
}

std::optional<ThrowingLine> read_line(const std::optional<TomlTable>& table, const PlaceCheck& check) {
    if (!table) return std::nullopt;
    table->allow({"at_m", "heading_deg"});
    const ThrowingLine line{table->pair("at_m", course_place_range),
                            table->quantity("heading_deg", parameter("heading").range, 0)};
    check_place(*table, "at_m", line.place_m, check);
    return line;
}

std::string line_toml(std::string_view key, const std::optional<ThrowingLine>& line) {
    if (!line) return "";
    return fmt::format("{} = {{ at_m = {}, heading_deg = {} }}\n", key, toml_pair(line->place_m),
                       line->heading_deg);
}

std::string hole_toml(const Hole& hole) {
    std::vector<std::string> bends;
    for (std::size_t bend = 1; bend + 1 < hole.line_m.size(); ++bend)
        bends.push_back(toml_pair(hole.line_m[bend]));
    return fmt::format(
        "\n[[holes]]\nname = {}\ntip = {}\npar = {}\ntee_m = {}\nbends_m = [{}]\nbasket_m = {}\n"
        "fairway_m = {}\nbounds_m = {}\n",
        toml_string(hole.name), toml_string(hole.tip), hole.par, toml_pair(hole.tee_m()),
        fmt::join(bends, ", "), toml_pair(hole.basket_m()), hole.fairway_m, hole.bounds_m);
}

} // namespace

CourseDescription read_course(const std::filesystem::path& file, const PlaceCheck& check) {
    const TomlTable top = TomlTable::open(file, {"course"});
    top.allow({"format", "kind", "name", "holes", "javelin", "range", "props"});
    Course course{
        top.name(), {}, read_line(top.table("javelin"), check), read_line(top.table("range"), check)};
    for (const TomlTable& hole : top.tables("holes", Course::most_holes))
        course.holes.push_back(read_hole(hole, check));
    return {std::move(course), read_props(top)};
}

std::string course_toml(const CourseDescription& description) {
    const Course& course = description.course;
    std::string text = fmt::format("format = {}\nkind = \"course\"\nname = {}\n", TomlTable::newest_format,
                                   toml_string(course.name));
    text += line_toml("javelin", course.javelin) + line_toml("range", course.range);
    for (const Hole& hole : course.holes) text += hole_toml(hole);
    return text + props_toml(description.props);
}

} // namespace updraft
