#include "flags/command_line.hpp"
#include "formats/file_io.hpp"
#include "formats/text.hpp"
#include "validation/validation.hpp"

#include <fmt/core.h>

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

std::string markdown(const Section& section, std::string_view name) {
    constexpr std::array bases{"independent", "partly fitted", "fitted"};
    std::string text =
        fmt::format("\n## {}\n{}\n| | Updraft | Reference | Basis | Holds |\n|---|---|---|---|---|\n",
                    section.title, paragraph(section.method));
    for (const Line& line : section.lines) {
        const char* verdict = line.holds.value_or(false) ? "yes" : "**no**";
        text += fmt::format("| {} | {} | {} | {} | {} |\n", line.what, line.result, line.reference,
                            bases.at(static_cast<std::size_t>(line.basis)), line.holds ? verdict : "");
    }
    return text + fmt::format("\n![{}](validation/{}.svg)\n", section.title, name) +
           paragraph(section.remarks);
}

int run(const Arguments& arguments) {
    const std::filesystem::path docs = arguments.text("folder");
    std::filesystem::create_directories(docs / "validation");
    std::string page =
        "# Validation\n" +
        paragraph("`build/bin/updraft-validate docs` writes this page and its plots, and the tests hold "
                  "every line that has a target. A line is "
                  "*fitted* if some constant was chosen with it in view, and *independent* if none was. "
                  "Measurements by others are "
                  "credited where they are used; most were taken from quotations of the named work.");
    for (const NamedSection& named : sections()) {
        const Section section = named.make();
        page += markdown(section, named.name);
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
