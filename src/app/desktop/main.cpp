#include "app/desktop/benchmark.hpp"
#include "formats/file_io.hpp"
#include "options/ignored_flags.hpp"
#include "options/output_flags.hpp"
#include "options/throw_flags.hpp"

#include <chrono>
#include <string>
#include <vector>

namespace updraft::app {
namespace {

void save_screenshot(App& app, const Arguments& arguments) {
    // The overlay takes a frame or two to find its size.
    for (int frame = 0; frame < 3; ++frame) {
        app.update(0);
        app.draw(0);
    }
    // Again, since drawing has read more files.
    check_outputs(arguments, {"screenshot"});
    Arguments::blame("screenshot", [&] {
        write_png(arguments.text("screenshot"), render::Renderer::read_frame(app.size_px()));
    });
}

int run(const Arguments& arguments, JobSystem& jobs) {
    const auto started = std::chrono::steady_clock::now();
    AppOptions options{.window = {.vsync = !arguments.has("benchmark")},
                       .log = arguments.has("log"),
                       .logs_widgets = arguments.has("log-widgets")};
    if (const auto size = arguments.pair("size", 'x', {160, 16384, "px"})) options.window.size_px = *size;
    session::Start start{
        {arguments.text("body", "frisbee"), read_body(arguments)}, read_world(arguments, "valley", jobs), {}};
    if (const auto level = arguments.choice("quality", scene::quality_names))
        start.quality = static_cast<scene::QualityLevel>(*level);
    start.air = read_air(arguments, start.world->def().air);

    print_notes(*start.world);
    const bool is_played = !arguments.has("screenshot") && !arguments.has("benchmark");
    if (arguments.has("screenshot"))
        print_ignored(ignored_if_given(arguments, {"benchmark"}, "with --screenshot"));
    // A player can be told in the window and try again, but a script has only the exit code.
    if (arguments.has("import") && !is_played)
        Arguments::blame("import", [&] { read_bytes(arguments.text("import"), 1024 * mebibyte); });
    check_outputs(arguments, {"screenshot"});

    if (arguments.has("seed")) start.match_seed = start.air.seed;
    // A measurement or a picture must not depend on the player's settings.
    if (is_played) start.store = saves::Store::usual();
    App app(start, options, jobs);
    if (arguments.has("import")) app.open(arguments.text("import"));
    if (!is_played) app.session().wait_for_files();
    if (arguments.has("screenshot"))
        save_screenshot(app, arguments);
    else if (arguments.has("benchmark"))
        run_benchmark(app, started);
    else
        app.play();
    if (!is_played && !app.first_error().empty()) throw InputError(app.first_error());
    return 0;
}

Command program() {
    const std::vector<Flag> own{
        {"size", "WIDTHxHEIGHT", "Of the window, in pixels; default 1280x720"},
        {"quality", "NAME", "low, medium or high; by default it suits the graphics device"},
        {"import", "FILE.csv", "Lists a spreadsheet's throws in the lab"},
        {"log", "", "Prints one line of JSON for each event"},
        {"log-widgets", "", "As --log, and also says where the panel's controls are"},
        {"screenshot", "FILE.png", "Saves the start view and exits"},
        {"benchmark", "", "Plays a fixed scene, prints its frame times and exits"}};
    return {"updraft", "Walk the valley, and throw discs and spears through the wind.",
            own + body_flags() + air_flags() + world_flags(), run};
}

} // namespace
} // namespace updraft::app

int main(int argc, char** argv) { return updraft::run_program(updraft::app::program(), {}, argc, argv); }
