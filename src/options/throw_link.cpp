#include "options/throw_link.hpp"

#include "formats/bodies/portable_body.hpp"
#include "formats/catalogue.hpp"
#include "formats/link_code.hpp"
#include "formats/names.hpp"
#include "formats/push_code.hpp"
#include "formats/quantity.hpp"
#include "formats/report.hpp"
#include "formats/text.hpp"
#include "options/throw_flags.hpp"
#include "options/throw_sheet.hpp"
#include "options/throw_words.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

namespace updraft {
namespace {

// The rate is not one, since a fine rate would take the receiver minutes to fly.
std::vector<std::string> link_keys() {
    std::vector<std::string> keys{"name",  "body", "body_toml", "mass",        "style",  "seed",
                                  "world", "from", "course",    "water-level", "pushes", "cloths"};
    for (const Parameter& entry : parameters())
        if (entry.name != "rate") keys.emplace_back(entry.name);
    return keys;
}

void check_shipped(const Arguments& flags, const char* key, const std::vector<std::string>& names) {
    if (flags.has(key) && std::ranges::count(names, flags.text(key)) == 0)
        throw InputError(fmt::format("a link can name only a shipped {}: {}", key, joined(names)));
}

Arguments checked_flags(const Json& contents) {
    if (!contents.is_object()) throw InputError("it holds no throw");
    const std::vector<std::string> keys = link_keys();
    Arguments flags;
    for (const auto& [key, value] : contents.items())
        if (value.is_string()) flags.set(key, value.get<std::string>());
    check_shipped(flags, "world", world_names());
    check_shipped(flags, "course", course_names());
    for (const auto& [key, value] : contents.items()) {
        if (std::ranges::count(keys, key) == 0)
            throw InputError(fmt::format("a link cannot set '{}'", excerpt(key)));
        if (!value.is_string()) throw InputError(fmt::format("{} must be text", key));
    }
    if (flags.has("body") && !is_portable_body_name(flags.text("body")))
        throw InputError("a link can name only a shipped body, or flight numbers");
    return flags;
}

std::shared_ptr<const Body> received_body(const Arguments& flags, const std::filesystem::path& folder) {
    if (!flags.has("body_toml")) return read_body(flags);
    const std::string text = flags.text("body_toml");
    const std::shared_ptr<const Body> body =
        body_from_portable_text(text, (folder / fmt::format("shared-{}.toml", checksum_of(text))).string());
    const std::optional<double> mass_kg = flags.quantity("mass", body_mass_range);
    return mass_kg ? with_mass(*body, *mass_kg) : body;
}

std::string cloths_text(const std::vector<SharedCloth>& cloths) {
    std::vector<std::string> texts;
    texts.reserve(cloths.size());
    for (const SharedCloth& cloth : cloths)
        texts.push_back(fmt::format("{},{},{},{},{}", name_of(cloth.rig, rig_names), cloth.foot_m.x,
                                    cloth.foot_m.y, cloth.heading_deg, cloth.fabric));
    return joined(texts, ";");
}

std::vector<SharedCloth> received_cloths(const Arguments& flags) {
    std::vector<SharedCloth> cloths;
    if (!flags.has("cloths")) return cloths;
    const std::string text = flags.text("cloths");
    for (const std::string_view entry : split(text, ';')) {
        if (cloths.size() == SharedCloth::most)
            throw InputError(fmt::format("a link can hold at most {} cloths", SharedCloth::most));
        const std::vector<std::string_view> cells = split(entry, ',');
        if (cells.size() != 5) throw InputError("a cloth must be RIG,EAST,NORTH,HEADING,FABRIC");
        const auto place_m = [&](std::size_t index) {
            return parse_quantity(cells[index], place_range, "a cloth's place");
        };
        const std::vector<std::string> fabrics = fabric_names();
        cloths.push_back({static_cast<Rig>(choose("rig", cells[0], rig_names)),
                          {place_m(1), place_m(2)},
                          parse_quantity(cells[3], {-360, 360, "deg"}, "a cloth's heading"),
                          cells[4].empty() ? "" : fabrics[choose("fabric", cells[4], fabrics)]});
    }
    return cloths;
}

} // namespace

std::string link_to(const SharedThrow& shared) {
    try {
        Json contents = Json::object();
        if (!shared.name.empty()) contents["name"] = one_short_line(shared.name);
        for (const auto& [flag, text] :
             without_defaults(throw_words(shared.setup, shared.world, shared.world_options)))
            contents[flag] = text;
        if (const std::string& source = shared.setup.body->def().source; !is_portable_body_name(source)) {
            contents.erase("body");
            contents["body_toml"] = portable_body_text(source);
        }
        if (shared.pushes) contents["pushes"] = push_code(*shared.pushes, *shared.setup.body);
        if (!shared.cloths.empty()) contents["cloths"] = cloths_text(shared.cloths);
        checked_flags(contents);
        return link_holding(to_line(contents));
    } catch (const InputError& fault) {
        throw InputError(fmt::format("This throw cannot be a link: {}", fault.what()));
    }
}

ReceivedThrow read_link(std::string_view link, const std::filesystem::path& body_folder) {
    try {
        const Arguments flags = checked_flags(Json::parse(contents_of_link(link), nullptr, false));
        const Throw setup = read_throw(flags, received_body(flags, body_folder), nullptr);
        check_throw(setup);
        const std::string name = one_short_line(flags.text("name"));
        std::optional<std::vector<Push>> pushes;
        if (flags.has("pushes")) pushes = read_push_code(flags.text("pushes"), *setup.body);
        return {{name.empty() ? "Shared " + one_short_line(setup.body->def().name) : name, setup,
                 flags.text("world", "flat"), read_heightmap_options(flags), pushes, received_cloths(flags)},
                flags.text("body_toml")};
    } catch (const InputError& fault) {
        throw InputError("The link cannot be opened: " + without_dashes(fault.what()));
    }
}

} // namespace updraft
