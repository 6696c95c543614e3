#include "app/web/sweep_benchmark.hpp"

#include "formats/report.hpp"
#include "options/throw_description.hpp"
#include "world/windy_land.hpp"

#include <updraft/files.hpp>
#include <updraft/sweep.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <cstdio>

namespace updraft::app {
namespace {

void time_sweep(const char* name, const ThrowDescription& given, JobSystem& jobs) {
    const Throw base = make_throw(given, make_body(given), make_world(given, "flat", Wording::Plain, jobs));
    const Sweep sweep(
        base, {vary_speed_with_spin(15, 30, 25), vary("launch", 0, 30, 40), vary("hyzer", -20, 30, 20)});
    Volley volley(jobs);
    const auto start = std::chrono::steady_clock::now();
    double steps = 0;
    for (const Landing& landing : sweep.fly(volley, 0, sweep.size()))
        steps += static_cast<double>(landing.steps);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    fmt::print("{}\n", to_line({{"event", "sweep"},
                                {"case", name},
                                {"threads", jobs.thread_count()},
                                {"steps_per_s", steps / taken.count()}}));
    std::fflush(stdout);
}

// Times the work that a world's opening adds, and the first look at a wind from between two new sectors.
void time_land_wind(const char* name, JobSystem& jobs) {
    using Clock = std::chrono::steady_clock;
    using Milliseconds = std::chrono::duration<double, std::milli>;
    const std::shared_ptr<const World> world = load_world(name, {}, jobs);
    SerialJobs one_thread;
    const auto start = Clock::now();
    const LandWind land(*world, land_wind_of(world->terrain(), world->def()), one_thread);
    const auto opened = Clock::now();
    Wind({.wind_mps = 4, .wind_from_deg = 100}).mean_mps({0, 0, world->height_m({}) + 2}, *world);
    fmt::print("{}\n", to_line({{"event", "wind"},
                                {"case", name},
                                {"turn_ms", Milliseconds(Clock::now() - opened).count()},
                                {"open_ms", Milliseconds(opened - start).count()}}));
    std::fflush(stdout);
}

} // namespace

void start_sweep_benchmark(JobSystem& jobs) {
    jobs.submit(
        [&jobs] {
            ThrowDescription given{.body = "driver"};
            time_sweep("flat", given, jobs);
            given.world = "valley";
            given.numbers["wind"] = 4;
            given.numbers["gust"] = 1;
            time_sweep("valley-gusts", given, jobs);
            for (const char* world : {"valley", "downs", "headland"}) time_land_wind(world, jobs);
        },
        JobSystem::Priority::Background);
}

} // namespace updraft::app
