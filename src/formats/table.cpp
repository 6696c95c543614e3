#include "formats/table.hpp"

#include "formats/file_io.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace updraft {
namespace {

constexpr std::size_t most_rows_searched = 50;
constexpr std::string_view between_words = " \t\n_-.,:/|";

bool is_letter_or_digit(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

// Lowers the case, drops a footnote's star, and makes other keyboards' spaces and brackets plain.
std::string plain_heading(std::string_view heading) {
    std::string plain = lower_case(heading);
    for (const auto& [typed, usual] :
         {std::pair<std::string_view, std::string_view>{"\u00A0", " "}, {"（", "("}, {"）", ")"}, {"*", " "}})
        for (std::size_t at = plain.find(typed); at != std::string::npos; at = plain.find(typed, at))
            plain.replace(at, typed.size(), usual);
    return std::string(trimmed(plain));
}

std::string_view from_next_word(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(between_words), text.size()));
}

// Returns what follows the letters of `name`, if the heading begins with them, however they are spaced.
std::optional<std::string_view> after_name(std::string_view heading, std::string_view name) {
    for (const char letter : name) {
        if (!is_letter_or_digit(letter)) continue;
        heading = from_next_word(heading);
        if (!heading.starts_with(letter)) return std::nullopt;
        heading.remove_prefix(1);
    }
    return from_next_word(heading);
}

// More words make a heading that of another quantity, as in "Spin axis". Anything else is meant as a unit.
std::optional<std::string_view> unit_in(std::string_view rest, const KnownColumn& column) {
    if (rest.empty()) return rest;
    if (!column.unit) return std::nullopt;
    if (rest.starts_with("in ")) rest.remove_prefix(3);
    if (rest.starts_with('(') || rest.starts_with('[')) {
        const bool is_closed = rest.size() > 1 && (rest.ends_with(')') || rest.ends_with(']'));
        return is_closed ? bare_unit(rest) : trimmed(rest.substr(1));
    }
    const std::string_view word = rest.substr(0, rest.find_first_of(" _(["));
    const bool is_word =
        std::ranges::all_of(word, is_letter_or_digit) || word.find('-') != std::string_view::npos;
    if (is_word && !is_unit_of(rest, *column.unit) && (rest.size() == 1 || !is_any_unit(rest)))
        return std::nullopt;
    return rest;
}

// The name that covers most of the heading counts, so that "launch angle" is not a launch in "angle".
std::optional<TableColumn> match_heading(std::string_view heading, std::size_t index,
                                         const KnownColumn& column) {
    std::optional<std::string_view> shortest;
    std::size_t rank = 0;
    for (std::size_t i = 0; i < column.names.size(); ++i)
        if (const auto rest = after_name(heading, column.names[i]);
            rest && (!shortest || rest->size() < shortest->size())) {
            shortest = rest;
            rank = i;
        }
    const std::optional<std::string_view> unit = shortest ? unit_in(*shortest, column) : std::nullopt;
    if (!unit) return std::nullopt;
    return TableColumn{index, column.names.front(), rank, std::string(*unit)};
}

// A row that is half numbers is data, such as "Wind, 5".
std::vector<TableColumn> columns_as_header(const CsvRow& row, const KnownColumns& known) {
    const auto is_number = [](const std::string& cell) { return parse_number(cell).has_value(); };
    if (2 * std::ranges::count_if(row.cells, is_number) >= std::ssize(row.cells)) return {};
    return match_columns(row.cells, known);
}

// The header is the row with the most known headings before the numbers begin.
Table header_with(char separator, std::string_view text, const KnownColumns& known) {
    Table table{.separator = separator};
    CsvReader reader(text, separator);
    std::vector<CsvRow> seen;
    for (CsvRow row; seen.size() < most_rows_searched && reader.next(row); seen.push_back(row)) {
        std::vector<TableColumn> columns = columns_as_header(row, known);
        const auto has_number = [&](const TableColumn& column) {
            return starts_with_number(row.cell(column.index));
        };
        if (columns.empty() && std::ranges::any_of(table.columns, has_number)) break;
        if (columns.size() > table.columns.size()) table = {separator, seen, row, std::move(columns), {}, {}};
    }
    return table;
}

// Words, and no numbers, stand under the columns of numbers. A row with a name too is more likely a bad one.
bool is_row_of_units(const CsvRow& row, const std::vector<std::size_t>& number_columns) {
    bool has_unit = false;
    std::size_t filled = 0;
    for (const std::size_t index : number_columns) {
        if (row.cell(index).empty()) continue;
        const std::string_view unit = bare_unit(row.cell(index));
        if (starts_with_number(unit) && !is_any_unit(unit)) return false;
        has_unit = has_unit || is_any_unit(unit);
        ++filled;
    }
    const std::size_t all_filled = row.cells.size() - std::ranges::count(row.cells, "");
    return has_unit || (filled > 0 && filled == all_filled);
}

class TableFiller {
public:
    TableFiller(const std::filesystem::path& file, const KnownColumns& known, Table& table)
        : file_(file), known_(known), table_(table) {
        for (const TableColumn& column : table.columns)
            for (const KnownColumn& kind : known)
                if (kind.unit && kind.names.front() == column.name) number_columns_.push_back(column.index);
    }

    void add(const CsvRow& row) {
        constexpr std::size_t most_cells = 25 * Table::most_rows;
        if (is_repeat(row) || take_units(row)) return;
        cell_count_ += row.cells.size();
        if (table_.rows.size() == Table::most_rows || cell_count_ > most_cells)
            throw file_error(file_, fmt::format("has more than the limit of {} rows or {} cells",
                                                Table::most_rows, most_cells));
        table_.rows.push_back(row);
    }

private:
    // Exports that were joined end to end repeat their header.
    bool is_repeat(const CsvRow& row) {
        const bool is_header = row.cells == table_.header.cells;
        const bool repeats = row.fault.empty() && (is_header || row.cells == table_.units.cells);
        if (std::exchange(owes_units_, is_header && !table_.units.cells.empty()) && !repeats)
            throw file_error(file_,
                             "the header is repeated above this line, but not its units; repeat them, or "
                             "give each table its own file",
                             row.line);
        return repeats;
    }

    bool starts_another_table(const CsvRow& row) const {
        if (std::ranges::any_of(row.cells, starts_with_number)) return false;
        const std::size_t headings = match_columns(row.cells, known_).size();
        return headings > 1 || headings == row.cells.size();
    }

    // Returns true if the row is the table's units. Throws InputError if it begins something else.
    bool take_units(const CsvRow& row) {
        if (!row.fault.empty()) return false;
        if (starts_another_table(row))
            throw file_error(file_,
                             "a second table starts here, with other columns; give each table its own file",
                             row.line);
        if (!is_row_of_units(row, number_columns_)) return false;
        if (table_.rows.empty() && table_.units.cells.empty()) {
            table_.units = row;
            return true;
        }
        if (std::ranges::any_of(row.cells,
                                [](const std::string& cell) { return is_any_unit(bare_unit(cell)); }))
            throw file_error(file_, "the units change here; give each table its own file", row.line);
        return false;
    }

    const std::filesystem::path& file_;
    const KnownColumns& known_;
    Table& table_;
    std::vector<std::size_t> number_columns_;
    std::size_t cell_count_ = 0;
    bool owes_units_ = false;
};

} // namespace

std::string heading_key(std::string_view heading) {
    std::string key = lower_case(heading);
    std::erase_if(key, [](char letter) { return !is_letter_or_digit(letter); });
    return key;
}

std::string_view bare_unit(std::string_view cell) {
    if (cell.size() > 1 && (cell.starts_with('(') || cell.starts_with('[')) &&
        (cell.ends_with(')') || cell.ends_with(']')))
        cell = trimmed(cell.substr(1, cell.size() - 2));
    return cell == "-" ? "" : cell;
}

std::vector<TableColumn> match_columns(const std::vector<std::string>& headings, const KnownColumns& known) {
    std::vector<std::string> plain(headings.size());
    std::ranges::transform(headings, plain.begin(), plain_heading);
    std::vector<TableColumn> columns;
    for (const KnownColumn& column : known)
        for (std::size_t index = 0; index < plain.size(); ++index)
            if (std::optional<TableColumn> found = match_heading(plain[index], index, column))
                columns.push_back(std::move(*found));
    return columns;
}

bool is_summary_label(std::string_view label, const KnownColumns& known) {
    static const std::vector<std::string_view> words =
        split("total totals subtotal grandtotal sum average averages avg mean median count stdev stddev "
              "standarddeviation minimum maximum summe gesamt mittelwert summa somme moyenne promedio",
              ' ');
    const auto is_word = [](std::string_view text) {
        return std::ranges::count(words, heading_key(text)) > 0;
    };
    label = label.substr(0, label.find_first_of(":("));
    if (is_word(label)) return true;
    return is_word(take_word(label)) && !match_columns({std::string(label)}, known).empty();
}

bool is_summary(const CsvRow& row, const KnownColumns& known) {
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    return first != row.cells.end() && is_summary_label(*first, known);
}

// Only trying each separator tells which one the file uses.
Table find_header(std::string_view text, const KnownColumns& known) {
    if (text.size() > mebibyte) text = text.substr(0, text.rfind('\n', mebibyte) + 1);
    const auto score = [](const Table& table) {
        return std::pair(table.header.cells.size() > 1, table.columns.size());
    };
    Table best;
    for (const char separator : {',', ';', '\t', '|'}) {
        // Bars also stand within one heading, as in "Speed | Glide | Turn | Fade".
        if (separator == '|' && best.header.cells.size() > 1 && best.columns.size() > 1) break;
        if (Table table = header_with(separator, text, known); score(table) > score(best))
            best = std::move(table);
    }
    return best;
}

Table read_table(const std::filesystem::path& file, std::size_t limit_bytes, const KnownColumns& known,
                 std::string_view need) {
    const std::string text = read_text(file, limit_bytes);
    if (text.starts_with("PK\3\4") || text.starts_with("\u00D0\u00CF"))
        throw file_error(file, "is a workbook, not text; save it as CSV");
    Table table = find_header(text, known);
    if (table.columns.empty())
        throw file_error(file,
                         fmt::format("has no header in its first {} rows{}; {}", most_rows_searched,
                                     text.size() > mebibyte ? ", or within the limit of the first 1 MiB" : "",
                                     need));
    if (!table.header.fault.empty()) throw file_error(file, table.header.fault, table.header.line);
    TableFiller filler(file, known, table);
    CsvReader reader(text, table.separator);
    for (CsvRow row; reader.next(row);)
        if (row.line > table.header.line) filler.add(row);
    // A lone row of words is more likely a bad row than the units of nothing.
    if (table.rows.empty() && !table.units.cells.empty()) std::swap(table.rows.emplace_back(), table.units);
    return table;
}

} // namespace updraft
