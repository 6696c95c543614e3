#include "formats/throw_keys.hpp"

#include "formats/names.hpp"

namespace updraft {

std::vector<std::string> keys_of(Parameter::Group group) {
    std::vector<std::string> keys;
    for (const Parameter& entry : parameters())
        if (entry.group == group) keys.emplace_back(entry.name);
    if (group == Parameter::Group::Hand) keys.emplace_back("style");
    if (group == Parameter::Group::Weather) keys.emplace_back("seed");
    return keys;
}

void read_parameters(const TomlTable& table, Parameter::Group group, Throw& setup) {
    for (const Parameter& entry : parameters())
        if (entry.group == group)
            entry.field(setup) = table.quantity(entry.name, entry.range, entry.field(setup));
    if (group == Parameter::Group::Hand)
        setup.release.style = static_cast<Style>(
            table.choice("style", style_names, static_cast<std::size_t>(setup.release.style)));
    if (group == Parameter::Group::Weather)
        setup.air.seed = static_cast<std::uint32_t>(table.whole("seed", seed_range, setup.air.seed));
}

} // namespace updraft
