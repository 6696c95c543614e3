// A caddie book: how one thrower should play each hole of a course with one bag.
#pragma once

#include "book/hole_plays.hpp"
#include "formats/bag_file.hpp"

namespace updraft::book {

// Two lines whose scores differ by less than this are called alike.
constexpr double noticed_throws = 0.1;

struct Request {
    std::shared_ptr<const World> world;
    Thrower thrower;
    BagDiscs bag;
    std::optional<match::MeanWind> wind; // This replaces the world's wind.
    std::optional<std::size_t> hole;     // Only this hole is planned.
};

struct PlannedShot {
    Throw meant;
    bool is_roller = false;
    Path path_m;        // This flight ends about where the shot usually does.
    glm::dvec2 end_m{}; // The shot usually ends here.
    double penalty_share = 0;
    double clean_m = 0; // It goes this far if it hits nothing.
};

// A way to play a hole. Each shot is from where the last usually ends, until there is only a putt left.
struct Line {
    std::vector<PlannedShot> shots;
    HolePlays played;
};

struct InOtherWind {
    enum class Wind { Calm, Head, Tail, FromLeft, FromRight };
    static constexpr double speed_mps = 5;

    Wind wind;
    PlannedShot shot;
    double more_throws; // This is estimated, against the plan in its own wind.
};

struct Page {
    std::size_t hole = 0;
    Line plan;
    std::optional<Line> other; // This line is safer, or bolder, or else the next best.
    std::vector<InOtherWind> winds;
};

struct Book {
    Request request;
    Air air;
    std::vector<Page> pages;

    const Hole& hole_of(const Page& page) const { return request.world->def().course.holes.at(page.hole); }
    double expected_throws() const;
    double standard_error() const;
};

// Throws InputError if the world has no holes. After a stop, the book lacks pages.
Book make_book(JobSystem& jobs, const Request& request, const ProgressMonitor& monitor);

} // namespace updraft::book
