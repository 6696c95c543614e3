// The player's own discs.
#include "formats/colour.hpp"
#include "formats/text.hpp"
#include "screens/wording.hpp"
#include "session/activities/menu/pages.hpp"
#include "session/panels/tabs.hpp"
#include "session/services.hpp"

#include <updraft/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace updraft::session {
namespace {

void disc_rows(Form& form, const Draft<BagDiscs>& bag, std::size_t index) {
    const Draft<BagDisc> disc(bag->at(index), [bag, index](const BagDisc& edited) {
        bag.edit([&](BagDiscs& discs) {
            if (edited != discs[index]) discs[index] = edited.made_from(*edited.when_new());
        });
    });
    form.field("Name", "", disc->name, [set = disc.setter(&BagDisc::name)](const std::string& name) {
        if (!one_short_line(name).empty()) set(one_short_line(name));
    });
    const auto rate = [disc](const FlightNumbers& numbers) {
        disc.edit([&](BagDisc& edited) { edited = edited.made_from(Body(golf_disc_from(numbers))); });
    };
    if (disc->printed) {
        flight_number_rows(form, {*disc->printed, rate});
        form.number(
            {"Wear", {0, 100, "%"}, 0, 100, "From new to beaten. A worn disc turns more and fades less"},
            100 * disc->wear,
            [set = disc.setter(&BagDisc::wear)](double percent) { set(std::round(percent) / 100); });
        if (disc->wear > 0)
            form.text("With this wear it flies like a " + screens::flight_number_words(*disc->body) + ".");
    }
    const Range grams{1000 * BagDisc::mass_range.min, 1000 * BagDisc::mass_range.max, "g"};
    form.number({"Mass", grams, 120, 200, "A lighter disc flies as if it were thrown faster"},
                1000 * disc->mass_kg,
                [set = disc.setter(&BagDisc::mass_kg)](double mass_g) { set(mass_g / 1000); });
    form.add(screens::Swatches{disc.setter(&BagDisc::colour)});
}

void disc_buttons(Form& form, const Draft<BagDiscs>& bag, std::size_t index) {
    const auto add = [&form](BagDiscs& discs) {
        if (discs.size() >= BagDisc::most)
            throw InputError(fmt::format("A bag holds at most {} discs", BagDisc::most));
        const BagDisc fresh{fmt::format("Disc {}", discs.size() + 1), "", 0.175, parse_colour("pink").value(),
                            nullptr};
        form.panel().selected_disc = discs.size();
        discs.push_back(fresh.made_from(Body(golf_disc_from({}))));
    };
    const auto remove = [index](BagDiscs& discs) {
        if (discs.size() == 1) throw InputError("A bag needs one disc");
        discs.erase(discs.begin() + static_cast<std::ptrdiff_t>(index));
    };
    const auto edits = [&](const Callback<BagDiscs&>& change) {
        return [&form, bag, change] { form.attempt([&] { bag.edit(change); }); };
    };
    const game::Settings& settings = form.settings();
    const std::string id =
        (settings.*settings.own_bag()).empty() ? bag->at(index).source : game::own_disc_id(index);
    form.buttons({{"Add a disc", edits(add)},
                  {"Remove", edits(remove), false, true},
                  form.button("Try it", game::SelectBody{id})});
}

void question_tiles(Form& form) {
    const auto asks = [&form](lab::Analyse::Topic topic) {
        return [&form, topic] { form.open_analysis(topic); };
    };
    form.heading("Ask about your bag");
    form.add(screens::Tiles{{{"Chart", "Where are the gaps?", asks(lab::Analyse::Topic::Chart)},
                             {"Choose", "Which disc for a hole?", asks(lab::Analyse::Topic::Choose)},
                             {"Gains", "What should I train?", asks(lab::Analyse::Topic::Gains)},
                             {"Fit", "What are its real numbers?", asks(lab::Analyse::Topic::Fit)}},
                            140});
}

void whole_bag_rows(Form& form) {
    const auto restore = [&form] {
        const game::Settings& settings = form.settings();
        const std::size_t count = settings.bag_in_use().size();
        if (settings.bag_in_use() != shipped_bag())
            form.confirm(
                "Go back to the shipped bag?",
                fmt::format("It takes the place of your {} disc{}.", count, count == 1 ? "" : "s"),
                "Replace my discs",
                ChangeSetting(settings.own_bag(), settings.bag_for_run.empty() ? BagDiscs() : shipped_bag()));
    };
    form.separator();
    form.file("Import a CSV", screens::FileUse::Any,
              [&form](const std::string& file) { form.send(ImportBag{file}); });
    std::vector<screens::Button> buttons{form.button("Export as CSV", ExportBag()),
                                         {"The shipped bag", restore, false, true}};
    if (const std::string words = form.services().preferences.bag_history().undo_words(); !words.empty())
        buttons.push_back(form.button(words, UndoBagChange()));
    form.buttons(buttons);
}

} // namespace

void bag_page(Form& form, PageState& state) {
    const game::Settings& settings = form.settings();
    const Draft<BagDiscs> bag(settings.bag_in_use(), [&form, &settings](const BagDiscs& changed) {
        if (changed != settings.bag_in_use()) form.send(ChangeSetting(settings.own_bag(), changed));
    });
    const std::size_t selected = std::min(form.panel().selected_disc, bag->size() - 1);
    const auto item = [&form, &discs = settings.bag_in_use(), selected](std::size_t index) {
        const auto choose = [&form, index] { form.panel().selected_disc = index; };
        const BagDisc& disc = discs[index];
        if (!disc.body) return screens::Item{disc.name, "its file has gone", index == selected, choose};
        screens::Item row = disc_item(*disc.body, index == selected, choose);
        if (disc.wear > 0) row.figure = "worn to " + row.figure;
        return row;
    };
    const char* use =
        state.playing != nullptr ? "Your next round uses these discs." : "Your rounds use these discs.";
    form.page_title("Bag", settings.bag_for_run.empty()
                               ? use
                               : "These discs are for this run only. Export them to keep a change.");
    if (state.playing == nullptr)
        form.buttons({{"Caddie book", [&form] { form.open_analysis(lab::Analyse::Topic::Book); }},
                      {"Thrower", [&form] { form.open_thrower(); }}});
    form.add(screens::List{"bag", bag->size(), item, static_cast<float>(bag->size())});
    form.separator();
    if (bag->at(selected).body) disc_rows(form, bag, selected);
    disc_buttons(form, bag, selected);
    whole_bag_rows(form);
    if (state.playing == nullptr) question_tiles(form);
}

} // namespace updraft::session
