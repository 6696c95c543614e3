// What the page calls. page/types.d.ts lists the same.
#include "app/start_flags.hpp"
#include "app/web/page.hpp"
#include "app/web/sweep_benchmark.hpp"
#include "app/web/web_game.hpp"
#include "app/web/web_jobs.hpp"
#include "formats/text.hpp"

#include <emscripten/em_macros.h>

#include <algorithm>
#include <exception>
#include <optional>
#include <vector>

namespace updraft::app {
namespace {

std::optional<WebGame> web_game;

// Sites add their own keys to an address, so one that is no flag only gets a note in the console.
Arguments flags_of_page(const Json& query) {
    std::vector<std::string> known;
    for (const Flag& flag : start_flags()) known.push_back(flag.name);
    Arguments flags;
    for (const auto& [name, value] : query.items()) {
        if (std::ranges::count(known, name) > 0)
            flags.set(name, value);
        else
            print_note(unknown_name("flag", name, known));
    }
    return flags;
}

// An exception would reach the page as a bare address.
template <class Work>
void or_stop(const Work& work) {
    try {
        work();
    } catch (const std::bad_alloc&) {
        call_page("stop", "there is not enough memory");
    } catch (const std::exception& fault) {
        call_page("stop", fault.what());
    }
}

template <class Work>
void once_loaded(const Work& work) {
    if (App* app = web_game ? web_game->app() : nullptr) or_stop([&] { work(*app); });
}

} // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void start_game() {
    or_stop([] {
        const Json query = call_page("flags");
        if (query.contains("benchmark"))
            start_sweep_benchmark(web_jobs());
        else
            web_game.emplace(flags_of_page(query), web_jobs());
    });
}

EMSCRIPTEN_KEEPALIVE void run_frame(double frame_s) {
    if (web_game) or_stop([&] { web_game->frame(frame_s); });
}

EMSCRIPTEN_KEEPALIVE void run_slice() { run_job_slice(); }

EMSCRIPTEN_KEEPALIVE void open_page_link() {
    once_loaded([](App& /*app*/) { web_game->open_link(); });
}

EMSCRIPTEN_KEEPALIVE void start_sound() {
    once_loaded([](App& app) { app.start_sound(); });
}

EMSCRIPTEN_KEEPALIVE void save_settings() {
    once_loaded([](App& app) { app.session().save_pending_settings(); });
}

EMSCRIPTEN_KEEPALIVE void release_graphics() {
    once_loaded([](App& app) { app.release_graphics(); });
}

} // extern "C"

} // namespace updraft::app
