#include "formats/bag_file.hpp"

#include "formats/bodies/portable_body.hpp"
#include "formats/colour.hpp"
#include "formats/csv.hpp"
#include "formats/file_io.hpp"
#include "formats/quantity.hpp"
#include "formats/summary_label.hpp"
#include "formats/text.hpp"
#include "physics/bodies/body_traits.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

namespace updraft {
namespace {

// Each column's own heading, and then those that other programs give it. An earlier one is preferred.
constexpr std::array<std::string_view, 9> bag_headings{
    "name|disc name|disc|mold|mould|model",
    "speed|speed rating|spd",
    "glide|glide rating",
    "turn|turn rating",
    "fade|fade rating",
    "mass|weight|wt|wgt|disc weight|grams",
    "colour|color",
    "body",
    "flight numbers|speed glide turn fade|s g t f|flight ratings|flight rating|numbers|ratings|flight"};

struct BagHeader {
    char separator = ',';
    CsvRow row;
    std::map<std::string_view, std::size_t> columns; // By their own headings.
    std::string mass_unit;                           // Empty unless the heading gives it.
    bool repeats_heading = false;

    bool has(std::string_view column) const { return columns.contains(column); }
    bool has_four_numbers() const { return has("speed") && has("glide") && has("turn") && has("fade"); }
    bool has_whole_disc() const { return has("body") || has("flight numbers"); }
    bool gives_discs() const { return has_four_numbers() || has_whole_disc(); }
    bool is_of_bag() const { return has("glide") || has("fade") || (has("name") && has_whole_disc()); }
    std::string_view cell(const CsvRow& in, std::string_view column) const {
        return has(column) ? in.cell(columns.at(column)) : "";
    }
};

// "Weight (g)" and "mass_kg" give a name and a unit.
std::pair<std::string, std::string> name_and_unit(std::string_view heading) {
    std::string words = lower_case(heading);
    std::ranges::replace_if(
        words,
        [](char letter) { return std::string_view("_-()[]:*./|,\n").find(letter) != std::string_view::npos; },
        ' ');
    words = trimmed(words);
    words.erase(std::unique(words.begin(), words.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
                words.end());
    const std::size_t gap = words.rfind(' ');
    if (gap == std::string::npos || !is_unit_of(words.substr(gap + 1), "kg")) return {words, ""};
    return {std::string(trimmed(std::string_view(words).substr(0, gap))), words.substr(gap + 1)};
}

BagHeader bag_header_in(const CsvRow& row, char separator) {
    BagHeader header{separator, row, {}, {}};
    for (const std::string_view spellings : bag_headings) {
        const std::vector<std::string_view> names = split(spellings, '|');
        for (const std::string_view spelling : names)
            for (std::size_t index = 0; index < row.cells.size(); ++index) {
                const auto [name, unit] = name_and_unit(row.cells[index]);
                if (name != spelling) continue;
                const auto [column, is_new] = header.columns.emplace(names.front(), index);
                if (is_new && names.front() == "mass") header.mass_unit = unit;
                if (!is_new && row.cells[column->second] == row.cells[index]) header.repeats_heading = true;
            }
    }
    // Beside the four numbers, a column such as "Flight" is more likely a description.
    if (header.has_four_numbers() && header.has("flight numbers") &&
        name_and_unit(row.cells[header.columns.at("flight numbers")]).first != "flight numbers")
        header.columns.erase("flight numbers");
    return header;
}

// The row near the top that has most headings, with whichever separator gives most.
BagHeader find_bag_header(std::string_view text) {
    constexpr int most_rows = 20;
    // A heading such as "Speed | Glide | Turn | Fade" has many at its bars, but not all that a disc needs.
    const auto rank_of = [](const BagHeader& header) {
        return std::pair(header.gives_discs(), header.columns.size());
    };
    BagHeader best;
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvReader reader(text.substr(0, mebibyte), separator);
        CsvRow row;
        for (int count = 0; count < most_rows && reader.next(row); ++count)
            if (BagHeader header = bag_header_in(row, separator); rank_of(header) > rank_of(best))
                best = std::move(header);
    }
    return best;
}

// The cell that gives the disc in place of its four numbers, if there is one.
std::string_view whole_disc_in(const CsvRow& row, const BagHeader& header) {
    const std::string_view body = header.cell(row, "body");
    return body.empty() ? header.cell(row, "flight numbers") : body;
}

std::shared_ptr<const Body> base_in(const CsvRow& row, const BagHeader& header,
                                    const std::filesystem::path& folder) {
    if (const std::string_view body = whole_disc_in(row, header); !body.empty())
        return load_body(is_portable_body_name(lower_case(body)) ? std::string(body)
                                                                 : (folder / body).string());
    if (!header.has_four_numbers()) throw InputError("the flight numbers are missing");
    const auto number = [&](const char* column, const Range& range) {
        if (header.cell(row, column).empty()) throw InputError(fmt::format("{} is missing", column));
        return parse_quantity(header.cell(row, column), range, column);
    };
    return std::make_shared<const Body>(golf_disc_from(
        {number("speed", FlightNumbers::speed_range), number("glide", FlightNumbers::glide_range),
         number("turn", FlightNumbers::turn_range), number("fade", FlightNumbers::fade_range)}));
}

// No disc is light in grams and heavy in kilograms, so a bare number tells its own unit.
double plain_mass_kg(std::string_view cell, const std::string& unit) {
    const std::optional<double> bare = parse_number(cell);
    const std::string suffix = bare && unit.empty() && *bare > 10 ? "g" : unit;
    return parse_quantity(bare ? std::string(cell) + suffix : std::string(cell), BagDisc::mass_range, "mass",
                          "");
}

// Makers mark discs "177+" or "173-175". The first counts as its number, and the second as its middle.
double bag_mass_kg(std::string_view cell, const std::string& unit) {
    if (const std::size_t plus = cell.find('+');
        plus != std::string_view::npos && parse_number(cell.substr(0, plus)) &&
        (plus + 1 == cell.size() || is_unit_of(trimmed(cell.substr(plus + 1)), "kg")))
        return plain_mass_kg(std::string(cell).erase(plus, 1), unit);
    for (const std::string_view dash : {"-", "–"})
        if (const std::size_t at = cell.find(dash);
            at != std::string_view::npos && parse_number(cell.substr(0, at)))
            return (plain_mass_kg(cell.substr(0, at), unit) +
                    plain_mass_kg(cell.substr(at + dash.size()), unit)) /
                   2;
    return plain_mass_kg(cell, unit);
}

// The PDGA allows a disc 8.3 g for each centimetre of its diameter, up to 200 g. Makers mark whole grams.
double most_legal_kg(const Body& disc) { return std::min(std::floor(830 * disc.size_m()), 200.0) / 1000; }

bool has_digit(std::string_view cell) { return cell.find_first_of("0123456789") != std::string_view::npos; }

// Empty if the cell has only words, such as "unknown".
std::optional<double> mass_in(std::string_view cell, const std::string& unit, const Body& base) {
    if (cell.starts_with('~')) cell.remove_prefix(1);
    if (has_digit(cell)) return bag_mass_kg(cell, unit);
    return lower_case(cell).starts_with("max") ? std::optional(most_legal_kg(base)) : std::nullopt;
}

BagDisc disc_in(const CsvRow& row, const BagHeader& header, const std::filesystem::path& file, BagFile& bag) {
    if (!row.fault.empty()) throw InputError(row.fault);
    if (row.cells.size() > header.row.cells.size())
        throw InputError("it has more cells than the header; put quotes round a name with a comma");
    const std::shared_ptr<const Body> base = base_in(row, header, file.parent_path());
    BagDisc disc = BagDisc::of(*base);
    std::string_view name = header.cell(row, "name");
    // The mark that keeps a spreadsheet from running a name as a formula.
    if (name.starts_with('\'') && name.find_first_of("=+-@") == 1) name.remove_prefix(1);
    if (!name.empty()) disc.name = one_short_line(name);
    const std::string_view mass = header.cell(row, "mass");
    const std::optional<double> mass_kg = mass_in(mass, header.mass_unit, *base);
    disc.mass_kg = mass_kg.value_or(disc.mass_kg);
    if (!mass.empty() && !mass_kg)
        bag.notes.push_back(fmt::format("line {}: '{}' is no weight, so {:.4g} g is taken", row.line,
                                        excerpt(mass), 1000 * disc.mass_kg));

    const std::string_view colour = header.cell(row, "colour");
    if (!colour.empty() && !parse_colour(colour))
        bag.notes.push_back(fmt::format("line {}: '{}' is no colour that is known, so one was chosen",
                                        row.line, excerpt(colour)));
    constexpr std::size_t bright_colours = 8;
    if (header.cell(row, "body").empty())
        disc.colour = parse_colour(named_colours.at(bag.discs.size() % bright_colours).code).value();
    disc.colour = parse_colour(colour).value_or(disc.colour);
    return disc.made_from(*base);
}

// As in "Average", "Total:" or "Average weight", but not in a disc's name such as "Mean Machine".
bool sums_up_bag(const CsvRow& row, const BagHeader& header) {
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    const auto is_label = [&](std::string_view label) {
        label = label.substr(0, label.find_first_of(":("));
        if (is_summary_label(label)) return true;
        return is_summary_label(take_word(label)) &&
               !bag_header_in({.cells = {std::string(trimmed(label))}}, header.separator).columns.empty();
    };
    return (first != row.cells.end() && is_label(*first)) || is_label(header.cell(row, "name"));
}

// Why a row is no disc. Empty if it is meant as one.
std::string why_left_out(const CsvRow& row, const BagHeader& header) {
    if (row.line < header.row.line) return "stands above the header";
    if (!row.fault.empty()) return "";
    if (sums_up_bag(row, header)) return "sums up other rows";
    // Such a row is a title between the discs, or a row of units.
    const bool has_only_words = std::ranges::none_of(row.cells, has_digit) || row.cells.size() == 1;
    return has_only_words && whole_disc_in(row, header).empty() ? "has no flight numbers" : "";
}

// A column with no heading counts only if one of the discs has something in it.
void note_unused_columns(const BagHeader& header, const std::vector<CsvRow>& rows, BagFile& bag) {
    std::vector<std::string> unused;
    for (std::size_t index = 0; index < header.row.cells.size(); ++index) {
        if (std::ranges::any_of(header.columns, [&](const auto& column) { return column.second == index; }))
            continue;
        if (const std::string& heading = header.row.cells[index]; !heading.empty())
            unused.push_back(fmt::format("'{}'", one_short_line(heading)));
        else if (std::ranges::any_of(rows, [&](const CsvRow& row) { return !row.cell(index).empty(); }))
            unused.push_back(fmt::format("number {}", index + 1));
    }
    if (unused.size() == 1) bag.notes.push_back(fmt::format("the column {} is not used", unused.front()));
    if (unused.size() > 1) bag.notes.push_back(fmt::format("the columns {} are not used", joined(unused)));
}

} // namespace

BagDisc BagDisc::of(const Body& body) {
    return {body.def().name, body.def().source, body.mass().mass_kg, body.def().look.colour,
            std::make_shared<const Body>(body)};
}

BagDisc BagDisc::made_from(const Body& base) const {
    if (!traits_of(base).can_be_holed) throw InputError(fmt::format("{} is not a disc", base.def().name));
    BodyDef def = with_mass(base, mass_kg)->def();
    def.name = name;
    def.look.colour = colour;
    return {name, def.source, mass_kg, colour, std::make_shared<const Body>(def), id};
}

const BagDiscs& shipped_bag() {
    static const BagDiscs discs = [] {
        BagDiscs loaded;
        // Every window must give these discs the same ids.
        for (const std::string& name : shipped_disc_names)
            loaded.emplace_back(BagDisc::of(*load_body(name))).id = name;
        return loaded;
    }();
    return discs;
}

bool is_bag_file(const std::filesystem::path& file) {
    const BagHeader header = find_bag_header(read_text(file, 32 * mebibyte));
    // A list of throws may name their bodies too, or give each one's flight numbers.
    const auto is_of_throw = [](const std::string& cell) {
        const std::string heading = lower_case(cell);
        return heading.starts_with("launch") || heading.starts_with("spin") || heading.starts_with("hyzer") ||
               heading.starts_with("preset");
    };
    return header.is_of_bag() && (header.has("glide") || !header.has("speed")) &&
           std::ranges::none_of(header.row.cells, is_of_throw);
}

BagFile read_bag_file(const std::filesystem::path& file) {
    const std::string text = read_text(file, mebibyte);
    const BagHeader header = find_bag_header(text);
    if (!header.gives_discs())
        throw file_error(file,
                         "is not a bag; that is a CSV with the columns name, speed, glide, turn and fade");
    if (header.repeats_heading) throw file_error(file, "two columns have the same heading", header.row.line);

    BagFile bag;
    std::vector<CsvRow> rows;
    CsvReader reader(text, header.separator);
    for (CsvRow row; reader.next(row);) {
        if (row.cells == header.row.cells) continue;
        if (const std::string why = why_left_out(row, header); !why.empty()) {
            const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
            if (bag.notes.size() < BagDisc::most && first != row.cells.end())
                bag.notes.push_back(
                    fmt::format("line {}: '{}' {}, and was left out", row.line, excerpt(*first), why));
            continue;
        }
        if (bag.discs.size() == BagDisc::most)
            throw file_error(file, fmt::format("has more than the limit of {} discs", BagDisc::most));
        try {
            bag.discs.push_back(disc_in(row, header, file, bag));
            rows.push_back(row);
        } catch (const InputError& fault) {
            throw file_error(file, fault.what(), row.line);
        }
    }
    if (bag.discs.empty()) throw file_error(file, "has a header but no discs below it");
    note_unused_columns(header, rows, bag);
    return bag;
}

std::string bag_csv(const BagDiscs& discs) {
    std::string csv = "name,speed,glide,turn,fade,mass,colour,body\n";
    for (const BagDisc& disc : discs) {
        const std::optional<FlightNumbers> rated =
            disc.body ? traits_of(*disc.body).flight_numbers.value : std::nullopt;
        const std::string numbers =
            rated ? fmt::format("{},{},{},{}", rated->speed, rated->glide, rated->turn, rated->fade) : ",,,";
        csv += fmt::format("{},{},{:.6g},{},{}\n", csv_text_cell(disc.name), numbers, 1000 * disc.mass_kg,
                           colour_code(disc.colour), rated ? "" : csv_text_cell(disc.source));
    }
    return csv;
}

} // namespace updraft
