#include "formats/prop_keys.hpp"

#include "formats/names.hpp"
#include "world/basket.hpp"

#include <updraft/parameters.hpp>

#include <array>
#include <vector>

namespace updraft {

void read_props(const TomlTable& top, std::vector<Prop>& props) {
    constexpr std::size_t most_props = 10000;
    constexpr std::array usual_sizes_m{12.0, 12.0, 2.0, basket::height_m};
    for (const TomlTable& table : top.tables("props", most_props)) {
        table.allow({"kind", "at_m", "size_m"});
        const std::size_t kind = table.choice("kind", prop_names);
        props.push_back({static_cast<Prop::Kind>(kind), table.pair("at_m", place_range),
                         table.quantity("size_m", Prop::size_range, usual_sizes_m.at(kind))});
    }
}

} // namespace updraft
