#include "core/platform.hpp"
#include "core/start_job.hpp"
#include "formats/file_io.hpp"
#include "formats/report.hpp"
#include "options/throw_flags.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/progress_bar.hpp"
#include "tools/sim/result_table.hpp"
#include "tools/sim/shared_flags.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <atomic>
#include <future>

namespace updraft::sim {
namespace {

struct Tally {
    std::size_t throws = 0;
    std::int64_t steps = 0;
    std::size_t best_index = 0;
    std::optional<FlightMark> best;

    void add(const std::vector<Landing>& landings) {
        for (const Landing& landing : landings) {
            const FlightMark mark = landing.end.value_or(landing.carry.value_or(FlightMark()));
            if (landing.carry && (!best || mark.distance_m() > best->distance_m())) {
                best = mark;
                best_index = throws;
            }
            steps += landing.steps;
            ++throws;
        }
    }
};

std::string header_row(const Sweep& sweep, Until until) {
    std::string row;
    for (const Variation& variation : sweep.variations()) row += variation.name + ",";
    return fmt::format("{}{}\n", row, landing_columns(until));
}

std::string landing_rows(const Sweep& sweep, Until until, std::size_t index,
                         const std::vector<Landing>& landings) {
    std::string rows;
    for (const Landing& landing : landings) {
        for (std::size_t i = 0; i < sweep.variations().size(); ++i)
            fmt::format_to(std::back_inserter(rows), "{:.10g},", sweep.value(index, i));
        append_landing_cells(landing, until, rows);
        rows += '\n';
        ++index;
    }
    return rows;
}

// The pieces grow to a fifth of a second, so that memory stays small and the bar moves.
Tally fly_in_pieces(const Sweep& sweep, Until until, JobSystem& jobs, const std::shared_ptr<OutputFile>& out,
                    ProgressBar& progress) {
    Volley volley(jobs);
    const std::atomic<bool>& interrupted = platform::catch_interrupts();
    Tally tally;
    std::future<void> writing;
    for (std::size_t piece = 1024; tally.throws < sweep.size();) {
        const double started_s = progress.elapsed_s();
        const std::size_t first = tally.throws;
        std::vector<Landing> landings = sweep.fly(volley, first, std::min(piece, sweep.size() - first),
                                                  {.until = until, .monitor = {&interrupted}});
        if (interrupted) break;
        tally.add(landings);
        if (writing.valid()) writing.get();
        // The job shares the file and copies the sweep, since it may outlive them if the next piece throws.
        if (out)
            writing = start_job(jobs, JobSystem::Priority::Normal,
                                [sweep, until, out, first, done = std::move(landings)] {
                                    out->write(landing_rows(sweep, until, first, done));
                                });
        if (progress.elapsed_s() - started_s < 0.1 && piece < 65536) piece *= 2;
        progress.show(static_cast<double>(tally.throws) / static_cast<double>(sweep.size()));
    }
    if (writing.valid()) writing.get();
    return tally;
}

void print_tally(const Arguments& arguments, const Sweep& sweep, const Tally& tally, double seconds) {
    const Throw best = sweep.at(tally.best_index);
    std::vector<double> values(sweep.variations().size());
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = sweep.value(tally.best_index, i);
    if (tally.best && tally.best->ahead_m(best.release.heading_deg) < 0)
        print_note(
            "the farthest of these is behind the thrower; solve --farthest measures along the heading");
    if (!arguments.has("json")) {
        fmt::print("{} throws, {} steps, {:.2f} s\n", tally.throws, tally.steps, seconds);
        const char* title =
            read_until(arguments) == Until::Rest ? "\nThe farthest end:" : "\nThe farthest carry:";
        fmt::print("{}\n", tally.best ? title : "None of them landed.");
        if (!tally.best) return;
        print_result_table(best, fly(best), read_units(arguments));
        print_found(arguments, best, sweep.variations(), values);
        return;
    }
    Json report{{"throws", tally.throws}, {"steps", tally.steps}, {"seconds", seconds}, {"best", nullptr}};
    if (tally.best) {
        Json& found = report["best"];
        for (std::size_t i = 0; i < values.size(); ++i) found[sweep.variations()[i].name] = values[i];
        found.update(throw_report(best, fly(best)));
        for (const char* key : {"east_m", "north_m", "time_s", "distance_m"})
            found[fmt::format("carry_{}", key)] = Json(found["carry"][key]);
    }
    fmt::print("{}\n", to_line(report));
}

int run_sweep(const Arguments& arguments, JobSystem& jobs) {
    VariedThrow varied = read_varied_throw(arguments, Spans::Counted, jobs);
    const Sweep sweep(std::move(varied.base), std::move(varied.variations));
    read_units(arguments);
    const Until until = read_until(arguments);
    arguments.check_outputs({"out"});
    std::shared_ptr<OutputFile> out;
    if (arguments.has("out")) {
        blame("out",
              [&] { out = std::make_shared<OutputFile>(arguments.text("out"), OutputFile::Mode::Streamed); });
        out->write(header_row(sweep, until));
    }
    std::optional<ProgressBar> progress(std::in_place);
    const Tally tally = fly_in_pieces(sweep, until, jobs, out, *progress);
    const double seconds = progress->elapsed_s();
    progress.reset();
    if (tally.throws < sweep.size()) {
        fmt::print(stderr, "updraft-sim: stopped after {} of {} throws{}\n", tally.throws, sweep.size(),
                   out ? ", which are in " + out->commit_partial().string() : "");
        return 1;
    }
    if (out) out->commit();
    print_tally(arguments, sweep, tally, seconds);
    return 0;
}

} // namespace

Command sweep_command() {
    const std::vector<Flag> own{{"out", "FILE.csv", "Writes one row for each throw"},
                                until_flag,
                                threads_flag,
                                units_flag,
                                json_flag};
    return {"sweep",
            "Flies every combination to its first contact or to rest. Give any number as FROM:TO:COUNT.",
            varied_throw_flags() + own + std::vector{named_discs_flag}, run_sweep};
}

} // namespace updraft::sim
