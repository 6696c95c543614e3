#include "window/desktop.hpp"

#include "formats/text.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft::test {
namespace {

Words with_variable(const std::string& assignment, Words command) {
    command.insert(command.begin(), {"env", assignment});
    return command;
}

} // namespace

Desktop::Desktop()
    : server_(command_line("Xvfb", "-displayfd 1 -screen 0 1600x900x24 -noreset -nolisten tcp")) {
    if (!eventually([&] { return server_.output().ends_with('\n') || !server_.is_running(); }) ||
        !server_.is_running())
        throw std::runtime_error("Xvfb did not start: " + server_.errors());
    setenv("DISPLAY", fmt::format(":{}", trimmed(server_.output())).c_str(), 1);
    unsetenv("WAYLAND_DISPLAY");
    // A test must not be heard.
    setenv("ALSOFT_DRIVERS", "wave", 1);
    // The game draws without pause, so the software renderer's threads would take every core from other
    // tests.
    setenv("LP_NUM_THREADS", "0", 1);
    setenv("HOME", home_.path("").c_str(), 1);
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DOCUMENTS_DIR"}) unsetenv(folder);
}

std::string tool(const std::string& name, std::string_view arguments) {
    const Finished finished = run(command_line(name, arguments));
    if (finished.code != 0)
        throw std::runtime_error(fmt::format("{} {} failed: {}", name, arguments, finished.errors));
    return std::string(trimmed(finished.output));
}

// These tests read the game's log and not its picture, so Mesa is told to take each draw but fill no pixels.
RunningGame::RunningGame(const std::string& arguments, const Words& more)
    : process_(with_variable("LP_NO_RAST=1",
                             command_line(built_program("updraft"), "--log-widgets " + arguments, more))) {
    if (next("phase")["phase"] != "walk") throw std::runtime_error("the game did not start by walking");
    window_ = tool("xdotool", "search --sync --onlyvisible --name ^Updraft$");
    tool("xdotool", fmt::format("mousemove --window {0} 400 300 windowfocus --sync {0}", window_));
}

std::vector<nlohmann::json> RunningGame::events(const std::string& kind) const {
    const std::string log = process_.output();
    std::vector<std::string_view> lines = split(log, '\n');
    lines.pop_back();
    std::vector<nlohmann::json> found;
    const std::string opening = fmt::format(R"({{"event":"{}")", kind);
    for (const std::string_view line : lines)
        if (line.starts_with(opening)) found.push_back(nlohmann::json::parse(line));
    return found;
}

nlohmann::json RunningGame::next(const std::string& kind) {
    const std::size_t wanted = seen_[kind]++;
    eventually([&] { return !process_.is_running() || count(kind) > wanted; });
    if (count(kind) <= wanted)
        throw std::runtime_error(
            fmt::format("no {} event came. The log:\n{}{}", kind, process_.output(), process_.errors()));
    return events(kind)[wanted];
}

void RunningGame::settle() {
    for (int round = 0; round < 4; ++round) {
        tool("xdotool", "key c");
        next("camera");
    }
}

nlohmann::json RunningGame::throw_now() {
    // G ends the flight at once.
    tool("xdotool", "key space space space g");
    return next("throw");
}

std::string RunningGame::move_to(const std::string& widget) {
    // What was done before may still move it.
    settle();
    return move_to_at_once(widget);
}

std::string RunningGame::move_to_at_once(const std::string& widget) {
    std::string words;
    const auto is_there = [&] {
        const std::vector<nlohmann::json> layouts = events("widgets");
        if (layouts.empty()) return false;
        for (const nlohmann::json& each : layouts.back()["widgets"])
            if (each["name"] == widget && words.empty())
                words = fmt::format("mousemove --window {} {} {}", window_, each["x"].get<int>(),
                                    each["y"].get<int>());
        return !words.empty();
    };
    if (!eventually(is_there))
        throw std::runtime_error(
            fmt::format("no control is named {}. The log:\n{}", widget, process_.output()));
    return words;
}

void RunningGame::click(const std::string& widget) { keys(move_to(widget) + " click 1"); }

void RunningGame::click_field(const std::string& widget) {
    click(widget);
    if (next("focus")["text"] != "field") throw std::runtime_error("the click found no field");
}

void RunningGame::in_one_frame(const std::string& words) {
    process_.signal(SIGSTOP);
    keys(words);
    process_.signal(SIGCONT);
}

} // namespace updraft::test
