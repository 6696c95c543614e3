#include "app/exports.hpp"

#include "core/platform.hpp"
#include "formats/file_io.hpp"
#include "formats/flight_plots.hpp"
#include "formats/report.hpp"

#include <filesystem>
#include <string_view>
#include <vector>

namespace updraft::app {
namespace {

std::filesystem::path new_export(std::string_view stem, std::string_view extension) {
    const std::filesystem::path folder = platform::documents_folder() / "Updraft";
    std::error_code shows_when_writing;
    std::filesystem::create_directories(folder, shows_when_writing);
    return unused_file(folder, stem, extension);
}

} // namespace

std::filesystem::path export_path(const game::KeptThrow& kept) {
    std::filesystem::path file = new_export("path", ".csv");
    platform::write_atomically(file, path_csv(*kept.flight));
    return file;
}

std::filesystem::path export_plots(const game::KeptThrow& kept, const game::Logbook& logbook, Units units) {
    std::vector<NamedFlight> flights;
    for (const game::KeptThrow& other : logbook.throws())
        if (other.is_shown || other.id == kept.id) flights.push_back({other.name, other.flight});
    std::filesystem::path file = new_export("plots", ".svg");
    platform::write_atomically(file, flight_svg(flights, units));
    return file;
}

std::filesystem::path export_screenshot(const Image& frame) {
    std::filesystem::path file = new_export("screenshot", ".png");
    write_png(file, frame);
    return file;
}

} // namespace updraft::app
