#include "app/event_log.hpp"

#include "formats/names.hpp"
#include "formats/report.hpp"
#include "options/repeat_command.hpp"
#include "world/world_of.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <utility>
#include <variant>

namespace updraft::app {
namespace {

void print_line(const std::string& line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
}

void print(const Json& json) { print_line(to_line(json)); }

} // namespace

void EventLog::write(const session::Event& event) const {
    if (!enabled_) return;
    if (const auto* phase = std::get_if<game::Phase>(&event))
        print({{"event", "phase"}, {"phase", name_of(*phase, game::phase_names)}});
    if (const auto* camera = std::get_if<game::CameraMode>(&event))
        print({{"event", "camera"}, {"camera", name_of(*camera, game::camera_names)}});
    if (const auto* released = std::get_if<match::PlayedThrow>(&event))
        print({{"event", "release"},
               {"aimed", release_report(released->aimed)},
               {"thrown", release_report(released->thrown)}});
    if (const auto* ended = std::get_if<game::ThrowEnded>(&event)) {
        const Throw& setup = ended->setup;
        Json json{{"event", "throw"}};
        json.update(throw_report(setup, ended->result));
        json["from"] = {setup.from_m.x, setup.from_m.y};
        json["time"] = setup.time_s;
        const WorldDef& world = world_of(setup).def();
        json["command"] = repeat_command(setup, world.source, world.options, ended->pushes);
        print(json);
    }
    if (const auto* ruling = std::get_if<match::Ruling>(&event))
        print({{"event", "ruling"},
               {"player", ruling->player + 1},
               {"stage", ruling->stage + 1},
               {"call", name_of(ruling->call, match::call_names)},
               {"score", ruling->score},
               {"place", {ruling->place_m.x, ruling->place_m.y}}});
}

void EventLog::write_widgets(const std::vector<ui::Widget>& widgets) {
    Json list = Json::array();
    for (const ui::Widget& widget : widgets)
        if (const glm::ivec2 centre = widget.rect.middle(); widget.is_in_view)
            list.push_back({{"name", widget.name}, {"x", centre.x}, {"y", centre.y}});
    const std::string line = to_line({{"event", "widgets"}, {"widgets", list}});
    if (std::exchange(last_drawn_, line) == line && std::exchange(last_written_, line) != line)
        print_line(line);
}

void EventLog::write_message(std::string_view kind, const std::string& text) const {
    if (enabled_) print({{"event", kind}, {"text", text}});
}

} // namespace updraft::app
