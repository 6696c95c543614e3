#include "saves/settings_file.hpp"

#include "formats/names.hpp"
#include "saves/saved_file.hpp"

#include <nlohmann/json.hpp>

namespace updraft::saves {

Json to_json(const game::Settings& settings) {
    return {{"units", name_of(settings.units, unit_names)},
            {"quality", settings.quality},
            {"skill", name_of(settings.skill, skill_names)},
            {"controls", name_of(settings.controls, game::controls_names)},
            {"left_handed", settings.left_handed},
            {"shows_cloud", settings.shows_cloud},
            {"forgives", settings.forgives},
            {"volume", settings.volume},
            {"mouse_sensitivity", settings.mouse_sensitivity},
            {"inverts_look", settings.inverts_look},
            {"field_deg", settings.field_deg},
            {"keys", settings.keys},
            {"tips_seen", settings.tips_seen}};
}

game::Settings settings_from(const Json& json) {
    game::Settings settings;
    if (json.contains("units")) settings.units = static_cast<Units>(choice_in(json, "units", unit_names));
    if (json.contains("skill")) settings.skill = static_cast<Skill>(choice_in(json, "skill", skill_names));
    if (json.contains("controls"))
        settings.controls = static_cast<game::Controls>(choice_in(json, "controls", game::controls_names));
    settings.quality = json.value("quality", settings.quality);
    settings.left_handed = json.value("left_handed", settings.left_handed);
    settings.shows_cloud = json.value("shows_cloud", settings.shows_cloud);
    settings.forgives = json.value("forgives", settings.forgives);
    settings.inverts_look = json.value("inverts_look", settings.inverts_look);
    read_number(json, "volume", game::Settings::volume_range, settings.volume);
    read_number(json, "mouse_sensitivity", game::Settings::sensitivity_range, settings.mouse_sensitivity);
    read_number(json, "field_deg", game::Settings::field_range, settings.field_deg);
    settings.tips_seen =
        static_cast<int>(number_in(json.value("tips_seen", Json(0)), {0, 1000, ""}, "tips_seen"));
    const Json keys = json.value("keys", Json::object());
    for (const auto& [action, key] : keys.items())
        settings.keys[action] = static_cast<int>(number_in(key, game::Settings::key_range, action));
    return settings;
}

} // namespace updraft::saves
