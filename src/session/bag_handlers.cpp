// What the session does with the player's own bag.
#include "formats/file_io.hpp"
#include "formats/text.hpp"
#include "session/session.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace updraft::session {
namespace {

// A disc takes the place of one of the same name that was there before. Any other is added.
BagDiscs with_imported(BagDiscs bag, const BagDiscs& more) {
    std::vector<bool> is_replaced(bag.size());
    for (const BagDisc& disc : more) {
        std::size_t index = 0;
        while (index < is_replaced.size() && (is_replaced[index] || bag[index].name != disc.name)) ++index;
        if (index == is_replaced.size()) {
            bag.push_back(disc);
            continue;
        }
        const std::string id = bag[index].id;
        (bag[index] = disc).id = id;
        is_replaced[index] = true;
    }
    if (bag.size() > BagDisc::most)
        throw InputError(fmt::format("The bag would hold {} discs, and the limit is {}; remove some first",
                                     bag.size(), BagDisc::most));
    return bag;
}

} // namespace

// One whose file has gone stays listed, in case the file comes back.
void Session::load_own_discs() {
    for (BagDisc& disc : settings_.bag)
        if (!messages_.attempt([&] { disc = disc.made_from(*load_body(disc.source)); }))
            messages_.error(disc.name + " is left out of your rounds");
    hand_out_own_discs();
}

void Session::hand_out_own_discs() {
    game::PutOwnDiscs own;
    for (const BagDisc& disc : settings_.*settings_.own_bag()) own.discs.push_back(disc.body);
    sender(Sender::Lab)(own);
}

void Session::handle(const ImportBag& command) {
    loader_.reading().post(
        [file = command.file] { return read_bag_file(file); },
        [this](const BagFile& found) {
            const BagDiscs bag = with_imported(settings_.*settings_.own_bag(), found.discs);
            send(ChangeSetting(settings_.own_bag(), bag));
            messages_.notice(fmt::format("Imported {} disc{}; the Bag tab lists all {}{}", found.discs.size(),
                                         found.discs.size() == 1 ? "" : "s", bag.size(),
                                         found.notes.empty() ? "" : ". Note: " + joined(found.notes, "; ")));
        });
}

void Session::handle(ExportBag /*command*/) {
    lab_.archive().writing().post(
        [text = bag_csv(settings_.bag_in_use())] { return write_export("bag", ".csv", text); },
        [this](const std::filesystem::path& file) { messages_.notice("Wrote " + file.string()); });
}

} // namespace updraft::session
