#include "ui/file_browser.hpp"

#include "ui/widgets.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>

namespace updraft::ui {

bool file_browser(const Context& context, FileUse use) {
    const session::FolderListing& listing = context.folder;
    begin_dialog(use == FileUse::ClothPicture ? "Choose a picture" : "Open a file", scaled(520));
    if (const auto typed = text_row("Folder", "", listing.folder.string()))
        context.send(session::ListFolder{*typed});

    std::optional<std::filesystem::path> chosen;
    ImGui::PushID(listing.folder.string().c_str());
    ImGui::BeginChild("entries",
                      {0, std::clamp(ImGui::GetIO().DisplaySize.y - scaled(130), scaled(40), scaled(320))});
    if (listing.entries.empty()) paragraph("Nothing here can be opened.");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(listing.entries.size()));
    while (clipper.Step())
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const session::FolderListing::Entry& entry = listing.entries[row];
            ImGui::PushID(row);
            // The second click of a double click would choose whatever has come under the mouse.
            if (list_item(entry.name, entry.is_folder ? "folder ›" : "", false) &&
                !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
                if (entry.is_folder)
                    context.send(session::ListFolder{listing.folder / entry.name});
                else
                    chosen = listing.folder / entry.name;
            }
            ImGui::PopID();
        }
    ImGui::EndChild();
    ImGui::PopID();

    const std::optional<std::size_t> button = button_row({"Up one folder", "Cancel"});
    if (button == 0U) context.send(session::ListFolder{listing.folder.parent_path()});
    ImGui::End();
    if (chosen && use == FileUse::ClothPicture) context.send(session::OpenPicture{chosen->string()});
    if (chosen && use == FileUse::Any) context.send(session::OpenFile{chosen->string()});
    return !chosen && button != 1U;
}

} // namespace updraft::ui
