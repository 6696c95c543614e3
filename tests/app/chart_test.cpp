// Charts, drawn into Dear ImGui's lists with no window.
#include "support/catch.hpp"
#include "ui/views.hpp"

#include <algorithm>
#include <vector>

namespace updraft::test {
namespace {

TEST_CASE("A chart's captions stand side by side on an upright phone") {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = {360, 640};
    ui::apply_theme({.is_touched = true});
    ImGui::GetIO().Fonts->Build();
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({334, 600});
    ImGui::Begin("chart", nullptr, ImGuiWindowFlags_NoTitleBar);
    const Chart chart{"", "ahead (m)", "left, or right below 0 (m)", {{"Driver", {{0, 0}, {90, 9}}}}};
    ui::draw_row(screens::Graph{chart, 270});

    // The captions are the last muted words, and each of their 31 letters has four corners.
    std::vector<float> corners_x;
    for (const ImDrawVert& vertex : ImGui::GetWindowDrawList()->VtxBuffer)
        if (vertex.col == screens::muted_colour) corners_x.push_back(vertex.pos.x);
    std::vector<float> letters_x;
    for (std::size_t letter = 31; letter > 0; --letter)
        letters_x.push_back(corners_x.at(corners_x.size() - 4 * letter));
    ImGui::End();
    ImGui::EndFrame();
    ImGui::DestroyContext();
    CHECK(std::ranges::is_sorted(letters_x));
    CHECK(letters_x.front() < 30);
    CHECK(letters_x.back() < 320);
}

} // namespace
} // namespace updraft::test
