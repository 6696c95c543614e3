#include "app/desktop/benchmark.hpp"

#include "formats/names.hpp"
#include "formats/report.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <vector>

namespace updraft::app {
namespace {

using Clock = std::chrono::steady_clock;

// Game time goes by the frame, so that every machine draws the same pictures.
constexpr double fixed_frame_s = 1 / 30.0;
constexpr int frame_count = 420;

// Walks and looks about, aims, throws, and watches from every camera.
std::multimap<int, session::Command> script() {
    using game::Control;
    using game::Hold;
    using game::Press;
    return {{20, Hold{Control::Forward, true}},
            {50, Hold{Control::Right, true}},
            {70, Hold{Control::Right, false}},
            {90, Hold{Control::Left, true}},
            {105, Hold{Control::Left, false}},
            {120, Hold{Control::Forward, false}},
            {125, game::SelectBody{"driver"}},
            {130, Press::Next},
            {150, Hold{Control::Forward, true}},
            {155, Hold{Control::Forward, false}},
            {180, Press::Next},
            {210, Press::Next},
            {270, Press::NextCamera},
            {340, Press::NextCamera},
            {380, Press::NextCamera}};
}

double milliseconds_since(Clock::time_point start) {
    return std::round(std::chrono::duration<double, std::micro>(Clock::now() - start).count()) / 1000;
}

} // namespace

void run_benchmark(App& app, DesktopWindow& window, Clock::time_point started) {
    const std::multimap<int, session::Command> commands = script();
    std::vector<double> frames_ms;
    std::vector<std::size_t> calls;
    std::vector<std::size_t> triangles;
    double first_frame_ms = 0;
    for (int frame = 0; frame < frame_count; ++frame) {
        const Clock::time_point start = Clock::now();
        for (auto [command, end] = commands.equal_range(frame); command != end; ++command)
            app.session().send(command->second);
        if (!app.update(fixed_frame_s) || window.should_close())
            throw std::runtime_error("the benchmark was stopped");
        app.draw(fixed_frame_s);
        window.show();
        render::Renderer::wait_until_drawn();
        calls.push_back(app.draw_count().calls);
        triangles.push_back(app.draw_count().triangles);
        if (frame == 0)
            first_frame_ms = milliseconds_since(started);
        else
            frames_ms.push_back(milliseconds_since(start));
    }
    std::ranges::sort(frames_ms);
    std::ranges::sort(calls);
    std::ranges::sort(triangles);
    fmt::print("{}\n", to_line({{"frame_ms_median", frames_ms[frames_ms.size() / 2]},
                                {"frame_ms_p99", frames_ms[frames_ms.size() * 99 / 100]},
                                {"first_frame_ms", first_frame_ms},
                                {"draw_calls_median", calls[frame_count / 2]},
                                {"draw_calls_most", calls.back()},
                                {"triangles_median", triangles[frame_count / 2]},
                                {"triangles_most", triangles.back()},
                                {"quality", name_of(app.quality(), scene::quality_names)},
                                {"width", app.size_px().x},
                                {"height", app.size_px().y},
                                {"device", app.device()}}));
}

} // namespace updraft::app
