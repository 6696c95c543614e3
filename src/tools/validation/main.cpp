#include "formats/file_io.hpp"
#include "formats/text.hpp"
#include "options/command_line.hpp"
#include "tools/validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace updraft::validation {
namespace {

std::string paragraph(std::string_view text) {
    constexpr std::size_t width = 100;
    std::string lines;
    std::size_t column = 0;
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
        if (column > 0) lines += column + word.size() >= width ? '\n' : ' ';
        column = (lines.ends_with('\n') ? 0 : column) + word.size() + 1;
        lines += word;
    }
    return lines.empty() ? lines : "\n" + lines + "\n";
}

// A column that is empty throughout is left out.
std::string table_of(const std::vector<Line>& lines) {
    constexpr std::array bases{"independent", "partly fitted", "fitted"};
    std::vector<std::vector<std::string>> rows{
        {"", "Updraft", "Measured or published", "Our tolerance", "Basis", "Holds"}};
    for (const Line& line : lines) {
        const char* verdict = line.holds.value_or(false) ? "yes" : "**no**";
        rows.push_back({line.what, line.result, line.measured, line.tolerance,
                        bases.at(static_cast<std::size_t>(line.basis)), line.holds ? verdict : ""});
    }
    for (std::size_t column = rows.front().size(); column-- > 0;)
        if (std::all_of(rows.begin() + 1, rows.end(), [&](const auto& row) { return row[column].empty(); }))
            for (std::vector<std::string>& row : rows) row.erase(row.begin() + column);
    rows.insert(rows.begin() + 1, std::vector<std::string>(rows.front().size(), "---"));
    std::string text;
    for (const std::vector<std::string>& row : rows) text += "| " + joined(row, " | ") + " |\n";
    return text;
}

std::string markdown(const Section& section, std::string_view name) {
    const std::string picture =
        section.charts.empty() ? "" : fmt::format("\n![{}](validation/{}.svg)\n", section.title, name);
    return fmt::format("\n## {}\n{}\n{}{}{}", section.title, paragraph(section.method),
                       table_of(section.lines), picture, paragraph(section.remarks));
}

int run(const Arguments& arguments, JobSystem& /*jobs*/) {
    const std::filesystem::path docs = arguments.text("folder");
    std::filesystem::create_directories(docs / "validation");
    std::string page =
        "# Validation\n" +
        paragraph(
            "`build/bin/updraft-validate docs` writes this page and its plots. *Measured or published* "
            "figures are other people's, and most were taken from quotations of the named work. Figures that "
            "were read off a plot or a film were read by a model, and are called model-labelled. The tests "
            "check every line that has a tolerance, which is our own choice.") +
        paragraph(
            "A line is *fitted* if some constant was chosen with it in view, and *independent* if none was. "
            "A fitted line shows that the model can match a figure, and not that it predicts one.");
    for (const NamedSection& named : sections()) {
        const Section section = named.make();
        page += markdown(section, named.name);
        if (section.charts.empty()) continue;
        write_bytes(docs / "validation" / fmt::format("{}.svg", named.name), to_svg(section.charts));
    }
    write_bytes(docs / "validation.md", page);
    return 0;
}

} // namespace
} // namespace updraft::validation

int main(int argc, char** argv) {
    return updraft::run_program({"updraft-validate",
                                 "Writes validation.md and its plots.",
                                 {{"folder", "FOLDER", "Usually docs", true}},
                                 updraft::validation::run},
                                {}, argc, argv);
}
