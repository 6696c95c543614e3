#include "lab/logbook.hpp"

#include "formats/chart.hpp"

#include <algorithm>
#include <utility>

namespace updraft::lab {

KeptThrow KeptThrow::of(std::string name, FlightRecord flight, const World& world) {
    const std::size_t stride = 1 + flight.samples.size() / (most_samples - 1);
    std::vector<FlightSample> samples;
    samples.reserve(flight.samples.size() / stride + 2);
    for (std::size_t i = 0; i + 1 < flight.samples.size(); i += stride) samples.push_back(flight.samples[i]);
    samples.push_back(flight.samples.back());
    flight.samples = std::move(samples);
    flight.setup.surroundings = nullptr;
    return {.name = std::move(name),
            .flight = std::make_shared<const FlightRecord>(std::move(flight)),
            .world = world.def().source,
            .world_options = world.def().options,
            .is_shown = true,
            .course_id = world.def().course.id};
}

KeptThrow& Logbook::add(KeptThrow kept) {
    const auto is_unsaved = [](const KeptThrow& other) { return other.file.empty(); };
    if (std::ranges::count_if(throws_, is_unsaved) >= std::ptrdiff_t{most_unsaved})
        throws_.erase(std::ranges::find_if(throws_, is_unsaved));
    if (std::ranges::count(throws_, true, &KeptThrow::is_shown) >= std::ptrdiff_t{most_shown})
        std::ranges::find(throws_, true, &KeptThrow::is_shown)->is_shown = false;
    selected_ = kept.id = next_id_++;
    return throws_.emplace_back(std::move(kept));
}

void Logbook::add_older(KeptThrow kept) {
    kept.id = next_id_++;
    if (throws_.empty()) selected_ = kept.id;
    throws_.insert(throws_.begin(), std::move(kept));
}

void Logbook::skip_to_bright_colour() {
    while (series_colour(next_id_) != series_colour(0) && series_colour(next_id_) != series_colour(1))
        ++next_id_;
}

void Logbook::remove(int id) {
    std::erase_if(throws_, [&](const KeptThrow& kept) { return kept.id == id; });
    if (selected() == nullptr && !throws_.empty()) selected_ = throws_.back().id;
}

KeptThrow* Logbook::find(int id) {
    const auto found = std::ranges::find(throws_, id < 0 ? selected_ : id, &KeptThrow::id);
    return found == throws_.end() ? nullptr : &*found;
}

const KeptThrow* Logbook::find(int id) const {
    const auto found = std::ranges::find(throws_, id < 0 ? selected_ : id, &KeptThrow::id);
    return found == throws_.end() ? nullptr : &*found;
}

} // namespace updraft::lab
