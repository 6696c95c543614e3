#include "session/panels/form.hpp"

#include "screens/wording.hpp"
#include "session/activities/activities.hpp"
#include "session/services.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::session {

const game::Game& Form::game() const { return services_.game; }
const lab::Lab& Form::lab() const { return services_.lab.lab(); }
const game::Settings& Form::settings() const { return services_.settings(); }
const screens::Frontend& Form::frontend() const { return services_.frontend; }
Panel& Form::panel() const { return services_.panel; }
screens::WindowRequests& Form::window() const { return services_.requests; }
void Form::send(Command command) const { services_.send(std::move(command)); }
void Form::attempt(const Callback<>& work) const { services_.messages.attempt(work); }

Callback<> Form::sends(Command command) const {
    return [this, command = std::move(command)] { send(command); };
}

screens::Button Form::button(std::string label, Command command, bool is_lit) const {
    return {std::move(label), sends(std::move(command)), is_lit};
}

screens::Rows Form::collect(const Callback<>& fill) {
    screens::Rows outer = std::exchange(rows_, {});
    fill();
    return std::exchange(rows_, std::move(outer));
}

void Form::add(screens::Row row) { rows_.push_back(std::move(row)); }
void Form::text(std::string words, screens::Ink ink, Font font) {
    add(screens::Text{std::move(words), ink, font});
}
void Form::separator() { add(screens::Separator()); }

void Form::centred(std::string words, screens::Ink ink, Font font) {
    if (!words.empty()) add(screens::Text{std::move(words), ink, font, true});
}

void Form::page_title(std::string words, std::string detail) {
    text(std::move(words), text_colour, Font::Heading);
    if (!detail.empty()) text(std::move(detail));
}

void Form::heading(std::string words) {
    separator();
    title(std::move(words));
}

void Form::readout(std::string label, std::string value, screens::Ink label_ink) {
    add(screens::Readout{std::move(label), std::move(value), label_ink});
}

void Form::buttons(std::vector<screens::Button> buttons, std::string help) {
    add(screens::Buttons{.buttons = std::move(buttons), .help = std::move(help)});
}

void Form::options(std::string label, const std::vector<std::string>& names, std::size_t lit,
                   const Callback<std::size_t>& choose, std::string help) {
    screens::Buttons row{{}, std::move(label), std::move(help)};
    for (std::size_t index = 0; index < names.size(); ++index)
        row.buttons.push_back({names[index], [choose, index] { choose(index); }, index == lit});
    add(std::move(row));
}

void Form::number(const NumberRow& row, double value, const Callback<double>& change) {
    const Units units = settings().units;
    const auto scale = [&](double number) {
        return row.is_logarithmic ? std::log(std::max(number, row.slider_min)) : number;
    };
    const double low = scale(row.slider_min);
    const double high = scale(row.slider_max);
    // The steps are round numbers in the player's units, so that a slider can be put back on 0.
    const double per_metric = shown_unit(row.range.unit, units).per_metric;
    const double step = std::pow(10, std::floor(std::log10((high - low) * per_metric / 36))) / per_metric;
    const auto slide = [=, this, range = row.range, is_logarithmic = row.is_logarithmic](double share) {
        const double slid = std::lerp(low, high, share);
        is_sliding_ = true;
        change(std::clamp(is_logarithmic ? std::exp(slid) : std::round(slid / step) * step, range.min,
                          range.max));
        is_sliding_ = false;
    };
    const auto type = [this, change, units, range = row.range,
                       label = std::string(row.label)](const std::string& typed) {
        attempt([&] { change(parse_shown(typed, range, label, units)); });
    };
    add(screens::Number{std::string(row.label), std::string(row.help),
                        screens::shown_number(value, row.range.unit, units),
                        (scale(value) - low) / (high - low), slide, type});
}

void Form::choice(std::string label, std::string shown, std::vector<std::string> choices,
                  Callback<std::size_t> choose) {
    add(screens::Choice{std::move(label), std::move(shown), std::move(choices), std::move(choose)});
}

void Form::field(std::string label, std::string hint, std::string shown, Callback<std::string> enter) {
    add(screens::Field{std::move(label), std::move(hint), std::move(shown), std::move(enter)});
}

void Form::check(std::string label, bool is_on, Callback<bool> set, std::string help) {
    add(screens::Check{std::move(label), is_on, std::move(set), std::move(help)});
}

void Form::setting_check(std::string label, bool game::Settings::*setting) {
    check(std::move(label), settings().*setting, setter(setting));
}

void Form::file(const std::string& label, screens::FileUse use, Callback<std::string> open) {
    screens::Field row{.label = label, .takes_pictures = use == screens::FileUse::ClothPicture};
    if (frontend().host.picks_files) {
        row.hint = display().is_touched ? "Choose a file" : "Choose a file, or drop one";
        row.browse = [this, use] { window().pick = use; };
    } else {
        row.hint = "A path, or drop it";
        row.enter = std::move(open);
        row.browse = [this, use] { open_file_browser(services_, use); };
    }
    add(std::move(row));
}

void Form::section(std::string title, bool starts_open, const Callback<>& fill, std::string detail,
                   std::string owner) {
    add(screens::Section{std::move(title), starts_open, [this, fill] { return collect(fill); },
                         std::move(detail), std::move(owner)});
}

} // namespace updraft::session
