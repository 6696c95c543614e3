#include "app/requests.hpp"

#include "app/keymap.hpp"
#include "formats/names.hpp"

namespace updraft::app {

void grant(const ui::Requests& requests, Session& session) {
    for (const game::Command& command : requests.commands) session.send(command);
    for (const game::LabCommand& command : requests.lab_commands) session.ask(command);
    for (const game::ClubCommand& command : requests.club_commands) session.order(command);
    session.watch_heat_map(requests.heat_map);
    if (requests.open) session.open(*requests.open);
    if (requests.picture) session.open_picture(*requests.picture);
    if (requests.notice) session.messages().notice(*requests.notice);
    if (requests.error) session.messages().error(*requests.error);

    saves::Settings settings = requests.settings.value_or(session.settings());
    if (requests.key_preset) settings.keys = preset_keys(*requests.key_preset);
    if (requests.quality) settings.quality = name_of(*requests.quality, scene::quality_names);
    session.change_settings(settings);
}

} // namespace updraft::app
