#include "app/app.hpp"
#include "app/desktop/desktop_window.hpp"
#include "app/start_flags.hpp"
#include "formats/file_io.hpp"
#include "formats/link_code.hpp"
#include "formats/names.hpp"
#include "formats/report.hpp"
#include "options/throw_flags.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>
#include <stdexcept>
#include <utility>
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

// Plays a fixed scene as fast as it can be drawn, and prints the frame times as JSON.
void run_benchmark(App& app, DesktopWindow& window, std::chrono::steady_clock::time_point started) {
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

void save_screenshot(App& app, const Arguments& arguments) {
    // The overlay takes a frame or two to find its size.
    for (int frame = 0; frame < 3; ++frame) {
        app.update(0);
        app.draw(0);
    }
    // The output is checked again, since drawing has read more files.
    arguments.check_outputs({"screenshot"});
    blame("screenshot",
          [&] { write_png(arguments.text("screenshot"), render::Renderer::read_frame(app.size_px())); });
}

// Plays in real time, until the player quits.
void play(App& app, DesktopWindow& window) {
    // The first frame compiles the shaders, so the clock and the log start after it.
    app.draw(0);
    window.show();
    for (double last_s = glfwGetTime();;) {
        const double now_s = glfwGetTime();
        const double frame_s = std::min(now_s - std::exchange(last_s, now_s), game::Loop::longest_frame_s);
        if (!app.update(frame_s) || window.should_close()) break;
        if (app.size_px().x == 0 || app.size_px().y == 0) {
            glfwWaitEventsTimeout(0.05);
            continue;
        }
        app.draw(frame_s);
        window.show();
    }
    app.finish();
}

int run(const Arguments& arguments, JobSystem& jobs) {
    const auto started = std::chrono::steady_clock::now();
    WindowOptions options{.vsync = !arguments.has("benchmark"), .site = arguments.text("site")};
    if (const auto size = arguments.pair("size", 'x', {160, 16384, "px"})) options.size_px = *size;
    session::Start start = read_start(arguments, jobs);

    if (arguments.has("link") && !is_link(arguments.text("link"), LinkKind::Round))
        arguments.note_ignored({"world", "course", "water-level"}, "with --link");
    const bool is_played = !arguments.has("screenshot") && !arguments.has("benchmark");
    if (arguments.has("screenshot")) arguments.note_ignored({"benchmark"}, "with --screenshot");
    // A player can be told in the window and try again, but a script has only the exit code.
    if (arguments.has("import") && !is_played)
        blame("import", [&] { read_bytes(arguments.text("import"), 1024 * mebibyte); });
    arguments.check_outputs({"screenshot"});

    // A measurement or a picture must not depend on the player's settings.
    if (is_played) start.store = saves::Store::usual();
    // Files are read before the window opens, so that bad input never flashes one.
    session::Session session(start, jobs);
    DesktopWindow window(options);
    App app(session, window, read_app_options(arguments), jobs);
    app.start_sound();
    if (arguments.has("link")) session.send(session::OpenLink{arguments.text("link")});
    if (arguments.has("import")) app.open(arguments.text("import"));
    if (!is_played) session.wait_for_files();
    if (arguments.has("screenshot"))
        save_screenshot(app, arguments);
    else if (arguments.has("benchmark"))
        run_benchmark(app, window, started);
    else
        play(app, window);
    if (!is_played && !app.first_error().empty()) throw InputError(app.first_error());
    return 0;
}

Command program() {
    const std::vector<Flag> own{
        {"size", "WIDTHxHEIGHT", "The window's size, in pixels; default 1280x720"},
        {"site", "ADDRESS", "The address of the game in a browser. A copied link then begins with it"},
        {"import", "FILE.csv", "Lists a spreadsheet's throws in the lab"},
        {"screenshot", "FILE.png", "Saves the start view and exits"},
        {"benchmark", "", "Plays a fixed scene, prints its frame times and exits"}};
    return {"updraft", "Walk the valley, and throw discs, spears and balls through the wind.",
            own + start_flags(), run};
}

} // namespace
} // namespace updraft::app

int main(int argc, char** argv) { return updraft::run_program(updraft::app::program(), {}, argc, argv); }
