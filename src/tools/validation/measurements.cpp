#include "tools/validation/measurements.hpp"

#include "formats/csv.hpp"
#include "formats/file_io.hpp"
#include "formats/quantity.hpp"

#include <updraft/files.hpp>

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <filesystem>
#include <map>

namespace updraft::validation {
namespace {

struct MeasuredRow {
    std::filesystem::path file;
    std::size_t line;
    std::map<std::string, std::string> cells;

    const std::string& text(const std::string& column) const {
        const auto cell = cells.find(column);
        if (cell == cells.end()) throw file_error(file, column + " is missing", line);
        return cell->second;
    }

    double number(const std::string& column) const {
        if (const auto value = parse_number(text(column))) return *value;
        throw file_error(file, column + " must be a number", line);
    }
};

std::vector<MeasuredRow> read_measured_rows(std::string_view name) {
    const std::filesystem::path file = asset_folder() / "measurements" / name;
    const std::string text = read_text(file, mebibyte);
    CsvReader reader(text, ',');
    CsvRow header;
    reader.next(header);
    std::vector<MeasuredRow> rows;
    for (CsvRow row; reader.next(row);) {
        if (row.cells.size() != header.cells.size())
            throw file_error(file, "the row must have a cell for each heading", row.line);
        rows.push_back({file, row.line, {}});
        for (std::size_t i = 0; i < row.cells.size(); ++i) rows.back().cells[header.cells[i]] = row.cells[i];
    }
    return rows;
}

} // namespace

std::vector<TabledDisc> read_tabled_discs() {
    std::vector<TabledDisc> discs;
    for (const MeasuredRow& row : read_measured_rows("golf_disc_coefficients.csv")) {
        TabledDisc disc{.name = fmt::format("{}, {}", row.text("numbers"), row.text("method")),
                        .numbers = load_body(row.text("numbers"))->disc()->numbers.value(),
                        .lift_at_0 = row.number("lift_at_0"),
                        .lift_per_deg = row.number("lift_per_deg"),
                        .drag_at_0 = row.number("drag_at_0")};
        for (std::size_t i = 0; i < disc.moments.size(); ++i)
            disc.moments[i] = row.number(fmt::format("moment_at_{:g}", TabledDisc::moment_angles_deg[i]));
        discs.push_back(disc);
    }
    return discs;
}

std::vector<FilmedDrive> read_filmed_drives() {
    const std::vector<MeasuredRow> points = read_measured_rows("drive_paths.csv");
    std::vector<FilmedDrive> drives;
    for (const MeasuredRow& row : read_measured_rows("drives.csv")) {
        FilmedDrive drive{.name = "Drive " + row.text("drive"),
                          .release = {.speed_mps = row.number("speed_mps"),
                                      .spin_rpm = row.number("spin_rpm"),
                                      .heading_deg = row.number("heading_deg"),
                                      .launch_deg = row.number("launch_deg"),
                                      .hyzer_deg = row.number("hyzer_deg"),
                                      .nose_deg = row.number("nose_deg")},
                          .contact = {row.number("contact_east_m"), row.number("contact_north_m"),
                                      row.number("contact_s")}};
        for (const MeasuredRow& point : points)
            if (point.text("drive") == row.text("drive"))
                (point.number("airborne") == 1 ? drive.in_the_air : drive.on_the_ground)
                    .push_back({point.number("east_m"), point.number("north_m"), point.number("t_s")});
        drives.push_back(drive);
    }
    return drives;
}

std::vector<ChartedMould> read_charted_moulds() {
    std::vector<ChartedMould> moulds;
    for (const MeasuredRow& row : read_measured_rows("flight_charts.csv"))
        moulds.push_back({load_body(row.text("numbers"))->disc()->numbers.value(),
                          row.number("distance_ft") * metres_per_foot});
    return moulds;
}

AeroTable read_javelin_tunnel() {
    AeroTable table;
    for (const MeasuredRow& row : read_measured_rows("javelin_tunnel.csv")) {
        table.alpha_deg.push_back(row.number("alpha_deg"));
        table.lift.push_back(row.number("cl"));
        table.drag.push_back(row.number("cd"));
        table.pitch_moment.push_back(row.number("cm"));
    }
    return table;
}

double tunnel_drag_rise(double alpha_deg) {
    constexpr double drag_per_rad2 = 1.67;
    constexpr double zero_lift_deg = -0.143 / 0.040;
    return drag_per_rad2 * glm::radians(alpha_deg) * glm::radians(alpha_deg - 2 * zero_lift_deg);
}

double drag_rise_of(const DiscMapping& mapping, double alpha_deg) {
    constexpr FlightNumbers disc{11, 5, -1, 3};
    return mapping.at(disc, alpha_deg).drag - mapping.at(disc, 0).drag;
}

double moment_slope_of(const DiscMapping& mapping, const FlightNumbers& numbers) {
    return (mapping.at(numbers, 8).pitch_moment - mapping.at(numbers, 0).pitch_moment) / 8;
}

} // namespace updraft::validation
