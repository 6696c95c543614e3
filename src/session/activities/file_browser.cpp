// Picks a file, on a host that has no picker of its own.
#include "session/activities/activities.hpp"

#include <algorithm>

namespace updraft::session {
namespace {

class FileBrowserActivity final : public Activity {
public:
    FileBrowserActivity(Services& services, screens::FileUse use)
        : Activity(services), is_for_picture_(use == screens::FileUse::ClothPicture) {}

    // A player who pastes here means a path, so the browser does not give way to a link.
    void take(const Command& input) override {
        if (!is_any<Paste>(input)) Activity::take(input);
    }

    void describe(screens::Screen& screen) override {
        Form& form = services().form;
        const screens::Buttons ways_out{
            {form.button("Up one folder", ListFolder{services().folder.folder.parent_path()}),
             {"Cancel", [this] { close(); }}}};
        screen.dialog = {is_for_picture_ ? "Choose a picture" : "Open a file",
                         520,
                         form.collect([&] { add_rows(form); }),
                         false,
                         {ways_out}};
    }

private:
    screens::Item item(const FolderListing::Entry& entry) {
        const auto choose = [this, is_folder = entry.is_folder,
                             path = (services().folder.folder / entry.name).string()] {
            if (is_folder) {
                services().send(ListFolder{path});
                return;
            }
            close();
            services().send(is_for_picture_ ? Command(OpenPicture{path}) : OpenFile{path});
        };
        // The second click of a double click would choose whatever has come under the mouse, so it does
        // nothing.
        return {entry.name, entry.is_folder ? "folder ›" : "", false, choose, [] {}};
    }

    void add_rows(Form& form) {
        const FolderListing& listing = services().folder;
        form.field("Folder", "", listing.folder.string(),
                   [&form](const std::string& typed) { form.send(ListFolder{typed}); });
        if (listing.entries.empty()) form.text("Nothing here can be opened.");
        const float rows =
            std::clamp((form.display().size.y - 190) / (form.display().is_touched ? 46 : 24), 2.0F, 15.0F);
        form.add(screens::List{listing.folder.string(), listing.entries.size(),
                               [this, &listing](std::size_t row) { return item(listing.entries[row]); },
                               rows});
    }

    bool is_for_picture_;
};

} // namespace

void open_file_browser(Services& services, screens::FileUse use) {
    services.stack.push(std::make_unique<FileBrowserActivity>(services, use));
    services.send(ListFolder());
}

} // namespace updraft::session
