#include "formats/bag_file.hpp"

#include "formats/bodies/portable_body.hpp"
#include "formats/colour.hpp"
#include "formats/csv.hpp"
#include "formats/file_io.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "physics/bodies/body_traits.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>

namespace updraft {
namespace {

// Each column's own heading, and then those that other programs give it. An earlier one is preferred.
constexpr std::array<std::string_view, 8> bag_headings{"name|disc name|disc|mold|mould|model",
                                                       "speed|speed rating",
                                                       "glide",
                                                       "turn",
                                                       "fade",
                                                       "mass|weight",
                                                       "colour|color",
                                                       "body|flight numbers"};

struct BagHeader {
    char separator = ',';
    CsvRow row;
    std::map<std::string_view, std::size_t> columns; // By their own headings.
    std::string mass_unit;                           // Empty unless the heading gives it.
    bool repeats_heading = false;

    bool has(std::string_view column) const { return columns.contains(column); }
    bool is_of_bag() const { return has("glide") || has("fade") || (has("name") && has("body")); }
    std::string_view cell(const CsvRow& in, std::string_view column) const {
        return has(column) ? in.cell(columns.at(column)) : "";
    }
};

// "Weight (g)" and "mass_kg" give a name and a unit.
std::pair<std::string, std::string> name_and_unit(std::string_view heading) {
    std::string words = lower_case(heading);
    std::ranges::replace_if(
        words,
        [](char letter) { return std::string_view("_-()[]:*\n").find(letter) != std::string_view::npos; },
        ' ');
    words = trimmed(words);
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
    return header;
}

// The row near the top that has most headings, with whichever separator gives most.
BagHeader find_bag_header(std::string_view text) {
    constexpr int most_rows = 20;
    BagHeader best;
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvReader reader(text.substr(0, mebibyte), separator);
        CsvRow row;
        for (int count = 0; count < most_rows && reader.next(row); ++count)
            if (BagHeader header = bag_header_in(row, separator); header.columns.size() > best.columns.size())
                best = std::move(header);
    }
    return best;
}

std::shared_ptr<const Body> base_in(const CsvRow& row, const BagHeader& header,
                                    const std::filesystem::path& folder) {
    if (const std::string_view body = header.cell(row, "body"); !body.empty())
        return load_body(is_portable_body_name(lower_case(body)) ? std::string(body)
                                                                 : (folder / body).string());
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
    if (const std::string_view mass = header.cell(row, "mass"); !mass.empty())
        disc.mass_kg = bag_mass_kg(mass, header.mass_unit);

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
    return {name, def.source, mass_kg, colour, std::make_shared<const Body>(def)};
}

const BagDiscs& shipped_bag() {
    static const BagDiscs discs = [] {
        BagDiscs loaded;
        for (const std::string& name : shipped_disc_names) loaded.push_back(BagDisc::of(*load_body(name)));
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
    const bool has_numbers =
        header.has("speed") && header.has("glide") && header.has("turn") && header.has("fade");
    if (!has_numbers && !header.has("body"))
        throw file_error(file,
                         "is not a bag; that is a CSV with the columns name, speed, glide, turn and fade");
    if (header.repeats_heading) throw file_error(file, "two columns have the same heading", header.row.line);

    BagFile bag;
    CsvReader reader(text, header.separator);
    for (CsvRow row; reader.next(row);) {
        if (row.line <= header.row.line || row.cells == header.row.cells) continue;
        if (row.cells.size() == 1 && row.fault.empty() && header.cell(row, "body").empty()) {
            if (bag.notes.size() < BagDisc::most)
                bag.notes.push_back(fmt::format("line {}: '{}' has no flight numbers, and was left out",
                                                row.line, excerpt(row.cells[0])));
            continue;
        }
        if (bag.discs.size() == BagDisc::most)
            throw file_error(file, fmt::format("has more than the limit of {} discs", BagDisc::most));
        try {
            bag.discs.push_back(disc_in(row, header, file, bag));
        } catch (const InputError& fault) {
            throw file_error(file, fault.what(), row.line);
        }
    }
    if (bag.discs.empty()) throw file_error(file, "has a header but no discs below it");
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
