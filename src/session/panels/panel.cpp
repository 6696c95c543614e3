#include "session/panels/panel.hpp"

#include <algorithm>

namespace updraft::session {

void Panel::open(std::string tab, std::optional<bool> is_shown) {
    tab_ = std::move(tab);
    if (is_shown) choice_ = is_shown;
}

void Panel::add_tabs(Form& form, screens::Screen& screen, const std::vector<Tab>& tabs) {
    std::vector<std::string> names(tabs.size());
    std::ranges::transform(tabs, names.begin(), &Tab::name);
    const std::size_t index =
        static_cast<std::size_t>(std::ranges::find(names, tab_) - names.begin()) % names.size();
    const auto choose = [this, names](std::size_t chosen) { open(names[chosen]); };
    screen.panel = {form.collect([&] { tabs[index].fill(form); }),
                    form.collect([&] { form.options("", names, index, choose); }), names[index]};
}

std::optional<lab::HeatAxes> Panel::update(const Form& form) {
    if (std::exchange(import_count_, form.lab().import_count) != form.lab().import_count) open("Lab", true);
    if (tab_ != "What if" || !is_shown(form.display())) return std::nullopt;
    auto& [across, upward] = heat_axes;
    for (const auto& [axis, other] : {std::tie(across, upward), std::tie(upward, across)})
        if (!axis->applies_to(*form.game().in_hand().body))
            axis = &parameter(other->name == "speed" ? "launch" : "speed");
    return heat_axes;
}

} // namespace updraft::session
