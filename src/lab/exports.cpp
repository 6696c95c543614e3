#include "lab/exports.hpp"

#include "core/platform.hpp"
#include "formats/file_io.hpp"
#include "formats/flight_plots.hpp"
#include "formats/report.hpp"

#include <filesystem>
#include <string_view>
#include <vector>

namespace updraft::lab {

std::filesystem::path export_path(const KeptThrow& kept) {
    std::filesystem::path file = new_export("path", ".csv");
    platform::write_atomically(file, path_csv(*kept.flight));
    return file;
}

std::filesystem::path export_plots(const KeptThrow& kept, const Logbook& logbook, Units units) {
    std::vector<NamedFlight> flights;
    for (const KeptThrow& other : logbook.throws())
        if (other.is_shown || other.id == kept.id) flights.push_back({other.name, other.flight});
    std::filesystem::path file = new_export("plots", ".svg");
    platform::write_atomically(file, flight_svg(flights, units));
    return file;
}

} // namespace updraft::lab
