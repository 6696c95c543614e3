#include "formats/prop_keys.hpp"

#include "formats/names.hpp"
#include "world/basket.hpp"
#include "world/description.hpp"

#include <updraft/parameters.hpp>

#include <fmt/format.h>

#include <array>
#include <vector>

namespace updraft {

std::vector<Prop> read_props(const TomlTable& top) {
    constexpr std::array usual_sizes_m{12.0, 12.0, 2.0, basket::height_m};
    std::vector<Prop> props;
    for (const TomlTable& table : top.tables("props", CourseDescription::most_props)) {
        table.allow({"kind", "at_m", "size_m"});
        const std::size_t kind = table.choice("kind", prop_names);
        props.push_back({static_cast<Prop::Kind>(kind), table.pair("at_m", place_range),
                         table.quantity("size_m", Prop::size_range, usual_sizes_m.at(kind))});
    }
    return props;
}

std::string props_toml(const std::vector<Prop>& props) {
    std::string text;
    for (const Prop& prop : props)
        text +=
            fmt::format("\n[[props]]\nkind = {}\nat_m = {}\nsize_m = {}\n",
                        toml_string(name_of(prop.kind, prop_names)), toml_pair(prop.place_m), prop.size_m);
    return text;
}

} // namespace updraft
