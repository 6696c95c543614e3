#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <updraft/files.hpp>

#include <string>
#include <vector>

namespace updraft::ui {

void attribution_rows(const Context& context) {
    const WorldDef& world = context.game.world().def();
    for (const std::string& credit : {world.course.attribution, world.attribution})
        if (!credit.empty()) paragraph(credit);
}

void world_section(const Context& context) {
    if (!section("World", false)) return;
    static const std::vector<std::string> worlds = world_names();
    if (const auto index = choice_row("World", context.game.world().def().name, worlds))
        context.send(session::OpenFile{worlds[*index]});
    if (wide_button("Map")) context.status.action = WindowAction::Map;
    if (const auto file = file_row(context, "Open", FileUse::Any)) context.send(session::OpenFile{*file});
    attribution_rows(context);
}

} // namespace updraft::ui
