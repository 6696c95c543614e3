#include "caddie/thrower_file.hpp"

#include "formats/names.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <array>

namespace updraft::caddie {
namespace {

const std::vector<std::string> grip_names{"backhand", "forehand"};
const std::vector<std::string> used_names{"both", "backhand", "forehand"};
const std::vector<std::string> release_keys{"speed", "spin", "launch", "hyzer", "nose", "wobble", "height"};

struct ScatterKey {
    const char* name;
    double Spread::*member;
    Range range;
};

constexpr Range share_range{0, 0.5, ""};
constexpr Range angle_range{0, 45, "deg"};
constexpr std::array scatter_keys{ScatterKey{"speed_share", &Spread::speed_share, share_range},
                                  ScatterKey{"spin_share", &Spread::spin_share, share_range},
                                  ScatterKey{"heading", &Spread::heading_deg, angle_range},
                                  ScatterKey{"launch", &Spread::launch_deg, angle_range},
                                  ScatterKey{"hyzer", &Spread::hyzer_deg, angle_range},
                                  ScatterKey{"nose", &Spread::nose_deg, angle_range}};

void read_arm(const TomlTable& table, Style style, Thrower& thrower) {
    std::vector<std::string> known = release_keys;
    known.emplace_back("scatter");
    table.allow(known);
    Thrower::Arm& arm = thrower.arm(style);
    if (table.has("speed")) thrower.set_speed(style, table.quantity("speed", Thrower::speed_range));
    Throw setup{.release = arm.usual};
    for (const std::string& key : release_keys) {
        const Parameter& entry = parameter(key);
        entry.field(setup) = table.quantity(key, entry.range, entry.field(setup));
    }
    arm.usual = setup.release;
    const std::optional<TomlTable> scatter = table.table("scatter");
    if (!scatter) return;
    known.clear();
    for (const ScatterKey& key : scatter_keys) known.emplace_back(key.name);
    scatter->allow(known);
    for (const ScatterKey& key : scatter_keys)
        arm.spread.*key.member = scatter->quantity(key.name, key.range, arm.spread.*key.member);
}

Thrower thrower_in(const TomlTable& file) {
    file.allow({"format", "kind", "name", "rating", "hand", "throws", "even_putt_m", "wind_error_share",
                "backhand", "forehand"});
    const std::array tables{file.table("backhand"), file.table("forehand")};
    double rating = rating_of(Skill::Amateur);
    if (const std::optional<TomlTable>& first = tables[0] ? tables[0] : tables[1];
        first && first->has("speed"))
        rating = rating_of_speed(first->quantity("speed", Thrower::speed_range));
    Thrower thrower = rated_thrower(file.quantity("rating", Thrower::rating_range, rating));
    thrower.name = one_short_line(file.text("name", ""));
    thrower.is_left_handed = file.choice("hand", hand_names, 0) == 1;
    thrower.even_putt_m = file.quantity("even_putt_m", Thrower::putt_range, thrower.even_putt_m);
    thrower.wind_error_share = file.quantity("wind_error_share", {0, 1, ""}, thrower.wind_error_share);
    thrower.grips = static_cast<Thrower::Grips>(file.choice("throws", used_names, 0));
    for (std::size_t grip = 0; grip < tables.size(); ++grip) {
        if (const std::optional<TomlTable>& table = tables.at(grip))
            read_arm(*table, grip == 0 ? Style::RightBackhand : Style::RightForehand, thrower);
    }
    return thrower;
}

} // namespace

Thrower read_thrower_file(const std::filesystem::path& file) {
    return thrower_in(TomlTable::open(file, {"thrower"}));
}

Thrower parse_thrower(std::string_view toml, const std::filesystem::path& name) {
    return thrower_in(TomlTable::parse(toml, name, {"thrower"}));
}

std::string thrower_toml(const Thrower& thrower) {
    std::string text = "format = 1\nkind = \"thrower\"\n";
    if (!thrower.name.empty()) text += fmt::format("name = {}\n", toml_string(thrower.name));
    text +=
        fmt::format("rating = {}\nhand = \"{}\"\nthrows = \"{}\"\neven_putt_m = {}\nwind_error_share = {}\n",
                    thrower.rating, hand_names.at(thrower.is_left_handed ? 1 : 0),
                    name_of(thrower.grips, used_names), thrower.even_putt_m, thrower.wind_error_share);
    for (std::size_t grip = 0; grip < thrower.arms.size(); ++grip) {
        const Thrower::Arm& arm = thrower.arms.at(grip);
        text += fmt::format("\n[{}]\n", grip_names[grip]);
        for (const std::string& key : release_keys)
            text += fmt::format("{} = {}\n", key, parameter(key).get({.release = arm.usual}));
        text += fmt::format("\n[{}.scatter]\n", grip_names[grip]);
        for (const ScatterKey& key : scatter_keys)
            text += fmt::format("{} = {}\n", key.name, std::min(arm.spread.*key.member, key.range.max));
    }
    return text;
}

} // namespace updraft::caddie
