#include "analysis/disc_fitting.hpp"
#include "formats/bodies/portable_body.hpp"
#include "formats/file_io.hpp"
#include "formats/text.hpp"
#include "options/throw_reader.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/progress_bar.hpp"
#include "tools/sim/shared_flags.hpp"

#include <nlohmann/json.hpp>

namespace updraft::sim {
namespace {

Json fit_json(const DiscFit& fit) {
    Json undetermined = Json::array();
    for (std::size_t i = 0; i < fit.is_determined.size(); ++i)
        if (!fit.is_determined.at(i)) undetermined.push_back(analysis::flight_number_names.at(i));
    return {{"flight_numbers", {fit.numbers.speed, fit.numbers.glide, fit.numbers.turn, fit.numbers.fade}},
            {"standard_errors", fit.errors},
            {"undetermined", undetermined},
            {"throws", fit.after.size()},
            {"rms_before_m", fit.rms_before_m},
            {"rms_after_m", fit.rms_after_m},
            {"rms_left_out_m", fit.rms_left_out_m}};
}

int run_fit(const Arguments& arguments, JobSystem& jobs) {
    const Units units = read_units(arguments);
    const std::filesystem::path file = arguments.text("FILE");
    const ThrowDescription defaults = read_description(arguments);
    ThrowReader reader(defaults, Wording::Flag, jobs);
    reader.check_defaults();
    const ThrowSheet sheet = read_throw_sheet(file, defaults);
    if (!arguments.has("body") && std::ranges::count(sheet.columns, "body") == 0)
        throw InputError(
            "give the numbers that are printed on the disc to start from, as in --body 9/5/-1/2");
    const Measurements measured = measurements_in(sheet, file, reader);
    for (const std::string& note : measured.notes) print_note(note);
    arguments.check_outputs({"out", "plot"});
    const std::string name =
        one_short_line(std::filesystem::path(arguments.text("out", "Fitted")).stem().string());
    analysis::FittedDisc fitted;
    with_progress([&](const ProgressMonitor& monitor) {
        fitted = analysis::fit_measurements(jobs, measured, name, monitor);
    });
    if (arguments.has("json") && analysis::is_poor(measured, fitted.fit))
        print_note(analysis::poor_fit_words);
    if (arguments.has("out"))
        blame("out", [&] { write_bytes(arguments.text("out"), rated_disc_toml(*fitted.body)); });
    show_report(arguments, report_of(measured, fitted, units), fit_json(fitted.fit));
    return 0;
}

} // namespace

Command fit_command() {
    const std::vector<Flag> own{{"FILE", "CSV",
                                 "As for batch, with landed_east_m and landed_north_m, or landed_distance_m; "
                                 "landed_time_s may be added",
                                 true},
                                {"out", "FILE.toml", "Writes the fitted disc"},
                                hand_flag};
    return {"fit",
            "Finds a disc's flight numbers from ten or more measured throws. --body is where it starts.",
            own + throw_flags() + std::vector{named_discs_flag} + report_flags +
                std::vector{threads_flag, json_flag},
            run_fit};
}

} // namespace updraft::sim
