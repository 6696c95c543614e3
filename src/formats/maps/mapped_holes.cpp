#include "formats/maps/mapped_holes.hpp"

#include "formats/heightmap_readers.hpp"
#include "formats/text.hpp"

#include <updraft/error.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numeric>
#include <regex>
#include <utility>

namespace updraft {
namespace {

constexpr std::size_t most_markers = 2000;
// A tee or a basket this near the end of a hole's line belongs to that hole.
constexpr double same_place_m = 12;

// A tee or a basket.
struct HoleEnd {
    glm::dvec2 place_deg;
    std::optional<int> number;
    std::optional<int> par;
};

double apart_m(const glm::dvec2& from_deg, const glm::dvec2& to_deg) {
    return glm::length(degrees_to_m(to_deg - from_deg, from_deg.y));
}

std::string words_of(const MapFeature& feature, const char* key) {
    return lower_case(excerpt(feature.tag(key)));
}

std::optional<int> number_matching(const std::string& words, const std::regex& pattern) {
    std::smatch found;
    return std::regex_search(words, found, pattern) ? std::optional(std::stoi(found[1])) : std::nullopt;
}

const std::regex& par_words() {
    static const std::regex pattern(R"(\bpar\W*(\d{1,2})\b)");
    return pattern;
}

std::optional<int> number_of(const MapFeature& feature) {
    static const std::regex digits(R"((\d{1,4}))");
    return number_matching(words_of(feature, "ref") + " " +
                               std::regex_replace(words_of(feature, "name"), par_words(), ""),
                           digits);
}

std::optional<int> par_of(const MapFeature& feature) {
    const std::optional<int> par =
        number_matching(joined({"par " + words_of(feature, "par"), words_of(feature, "name"),
                                words_of(feature, "description"), words_of(feature, "desc")},
                               " and "),
                        par_words());
    return par >= 1 && par <= 10 ? par : std::nullopt;
}

// A name that only repeats the number is none.
std::string hole_name_of(const MapFeature& feature) {
    static const std::regex number(R"((hole|h)?\W*\d+)");
    return std::regex_match(words_of(feature, "name"), number) ? "" : one_short_line(feature.tag("name"));
}

// Returns the value that the tag `disc_golf` would have.
std::string role_by_name(const MapFeature& feature) {
    static const std::regex tee(R"(tee|^t\W*\d|\d\W*t$)");
    static const std::regex basket(R"(basket|\bpin|target|^[bp]\W*\d|\d\W*[bp]$)");
    static const std::regex hole(R"(^(hole|h)?\W*\d)");
    const std::string name = words_of(feature, "name");
    if (feature.shape == MapFeature::Shape::Line) return std::regex_search(name, hole) ? "hole" : "";
    if (std::regex_search(name, tee)) return "tee";
    return std::regex_search(name, basket) ? "basket" : "";
}

class HoleFinder {
public:
    HoleFinder(const std::vector<MapFeature>& features, std::vector<std::string>& notes) : notes_(notes) {
        const bool is_tagged = has_disc_golf_tags(features);
        for (const MapFeature& feature : features)
            sort_out(feature, is_tagged ? feature.tag("disc_golf") : role_by_name(feature));
        if (!is_tagged && holes_.empty() && tees_.empty() && baskets_.empty()) take_points_in_turn(features);
        if (holes_.size() + tees_.size() + baskets_.size() > most_markers)
            throw InputError(fmt::format(
                "has more than the limit of {} holes, tees and baskets; export one course", most_markers));
    }

    std::vector<MappedHole> find() {
        for (MappedHole& hole : holes_) fit_to_its_ends(hole);
        for (const MappedHole& hole : holes_) {
            drop_near(hole.line_deg.front(), hole.number, tees_);
            drop_near(hole.line_deg.back(), hole.number, baskets_);
        }
        pair_ends();
        put_in_order();
        return holes_;
    }

private:
    void sort_out(const MapFeature& feature, const std::string& role) {
        const std::vector<glm::dvec2>& points_deg = feature.points_deg;
        // A tee may be drawn as its pad.
        const glm::dvec2 middle_deg = std::accumulate(points_deg.begin(), points_deg.end(), glm::dvec2(0)) /
                                      static_cast<double>(points_deg.size());
        if (role == "hole" && feature.shape == MapFeature::Shape::Line && points_deg.size() > 1)
            holes_.push_back({number_of(feature), hole_name_of(feature), par_of(feature), points_deg});
        else if (role == "tee" || role == "basket")
            (role == "tee" ? tees_ : baskets_).push_back({middle_deg, number_of(feature), par_of(feature)});
    }

    // This is for waypoints that were marked on a walk round the course, and not for a map's tagged points.
    void take_points_in_turn(const std::vector<MapFeature>& features) {
        const auto is_waypoint = [](const MapFeature& feature) {
            return feature.shape == MapFeature::Shape::Point;
        };
        if (features.size() % 2 != 0 || !std::ranges::all_of(features, is_waypoint)) return;
        for (std::size_t index = 0; index < features.size(); index += 2)
            holes_.push_back({static_cast<int>(index / 2) + 1,
                              "",
                              par_of(features[index]),
                              {features[index].points_deg[0], features[index + 1].points_deg[0]}});
        notes_.emplace_back(
            "no point is named as a tee or a basket, so they are taken in turn: tee, basket, tee, basket");
    }

    static const HoleEnd* end_near(const glm::dvec2& place_deg, const std::vector<HoleEnd>& ends) {
        const auto distance_m = [&](const HoleEnd& end) { return apart_m(place_deg, end.place_deg); };
        const auto nearest = std::ranges::min_element(ends, {}, distance_m);
        return nearest != ends.end() && distance_m(*nearest) < same_place_m ? &*nearest : nullptr;
    }

    // A line may have been drawn backward, and its number or par may be on its tee.
    void fit_to_its_ends(MappedHole& hole) const {
        const auto fit = [&](const glm::dvec2& tee_deg, const glm::dvec2& basket_deg) {
            return (end_near(tee_deg, tees_) != nullptr ? 1 : 0) +
                   (end_near(basket_deg, baskets_) != nullptr ? 1 : 0);
        };
        std::vector<glm::dvec2>& line_deg = hole.line_deg;
        if (fit(line_deg.back(), line_deg.front()) == 2 && fit(line_deg.front(), line_deg.back()) == 0)
            std::ranges::reverse(line_deg);
        if (const HoleEnd* tee = end_near(line_deg.front(), tees_)) {
            if (!hole.number) hole.number = tee->number;
            if (!hole.par) hole.par = tee->par;
        }
    }

    static void drop_near(const glm::dvec2& place_deg, std::optional<int> number,
                          std::vector<HoleEnd>& ends) {
        std::erase_if(ends, [&](const HoleEnd& end) {
            return apart_m(place_deg, end.place_deg) < same_place_m && (!end.number || end.number == number);
        });
    }

    static std::string words_for(const char* role, const HoleEnd& end) {
        return fmt::format("{} at {:.5f} {:.5f}", end.number ? fmt::format("{} {}", role, *end.number) : role,
                           end.place_deg.y, end.place_deg.x);
    }

    void note_unpaired(std::vector<std::string> ends) {
        constexpr std::size_t most_named = 3;
        if (const std::size_t count = ends.size(); count > most_named) {
            ends.resize(most_named);
            ends.push_back(fmt::format("and {} more", count - most_named));
        }
        if (!ends.empty()) notes_.push_back("left out, as part of no hole: " + joined(ends));
    }

    // Each tee gets the basket of its number. Where a map has no lines and no numbers, it gets the nearest.
    void pair_ends() {
        const bool has_lines = !holes_.empty();
        std::vector<std::string> unpaired;
        for (const HoleEnd& tee : tees_) {
            const auto cost_m = [&](const HoleEnd& basket) {
                return basket.number == tee.number && (tee.number || !has_lines)
                           ? apart_m(tee.place_deg, basket.place_deg)
                           : HUGE_VAL;
            };
            const auto basket = std::ranges::min_element(baskets_, {}, cost_m);
            if (basket == baskets_.end() || cost_m(*basket) == HUGE_VAL) {
                unpaired.push_back(words_for("tee", tee));
                continue;
            }
            holes_.push_back(
                {tee.number, "", tee.par ? tee.par : basket->par, {tee.place_deg, basket->place_deg}});
            baskets_.erase(basket);
        }
        for (const HoleEnd& basket : baskets_) unpaired.push_back(words_for("basket", basket));
        note_unpaired(std::move(unpaired));
        if (!has_lines && unnumbered() > 0)
            notes_.emplace_back("a tee with no number is paired with the nearest basket that is left");
    }

    std::ptrdiff_t unnumbered() const {
        return std::ranges::count(holes_, std::optional<int>(), &MappedHole::number);
    }

    void put_in_order() {
        std::ranges::stable_sort(holes_, {},
                                 [](const MappedHole& hole) { return std::pair(!hole.number, hole.number); });
        if (const auto count = unnumbered(); count > 0)
            notes_.push_back(
                fmt::format("holes with no number come last, in the file's order: {} of them", count));
        std::optional<int> last;
        const std::size_t repeats = std::erase_if(holes_, [&](const MappedHole& hole) {
            return hole.number && std::exchange(last, hole.number) == hole.number;
        });
        if (repeats > 0)
            notes_.push_back(
                fmt::format("where holes share a number, the first is kept, which leaves out {}", repeats));
    }

    std::vector<std::string>& notes_;
    std::vector<MappedHole> holes_;
    std::vector<HoleEnd> tees_;
    std::vector<HoleEnd> baskets_;
};

} // namespace

bool has_disc_golf_tags(const std::vector<MapFeature>& features) {
    return std::ranges::any_of(features,
                               [](const MapFeature& feature) { return feature.tags.contains("disc_golf"); });
}

std::vector<MappedHole> find_holes(const std::vector<MapFeature>& features, std::vector<std::string>& notes) {
    return HoleFinder(features, notes).find();
}

} // namespace updraft
