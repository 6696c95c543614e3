#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <updraft/files.hpp>

namespace updraft::ui {

void view_section(const Context& context) {
    if (!section("World and view", false)) return;
    static const std::vector<std::string> worlds = world_names();
    if (const auto index = choice_row("World", context.game.world().def().name, worlds))
        context.requests.open = worlds[*index];
    if (const auto file = text_row("Open", "A file's path, or drop it here")) context.requests.open = file;
    const std::string& level = scene::quality_names.at(static_cast<std::size_t>(context.quality));
    if (const auto index = choice_row("Quality", level, scene::quality_names))
        context.requests.quality = static_cast<scene::QualityLevel>(*index);
}

} // namespace updraft::ui
