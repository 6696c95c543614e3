#include "formats/csv.hpp"

#include "formats/text.hpp"

#include <algorithm>
#include <utility>

namespace updraft {
namespace {

// Finds the quote that ends a cell which starts with one.
std::size_t closing_quote(std::string_view cell) {
    std::size_t at = cell.find('"', 1);
    while (at != std::string_view::npos && cell.substr(at).starts_with("\"\"")) at = cell.find('"', at + 2);
    return at;
}

} // namespace

std::string CsvReader::take_cell(CsvRow& row) {
    const auto end_after = [&](std::size_t at) {
        while (at < text_.size() && text_[at] != separator_ && text_[at] != '\n') ++at;
        return at;
    };
    text_.remove_prefix(std::min(text_.find_first_not_of(' '), text_.size()));
    const std::size_t close = text_.starts_with('"') ? closing_quote(text_) : 0;
    const bool is_closed =
        close != std::string_view::npos && trimmed(text_.substr(close, end_after(close) - close)) == "\"";
    // A stray quote must not swallow the rows below it.
    const bool is_quoted = close > 0 && is_closed;
    if (close > 0 && !is_closed && close > end_after(0)) row.fault = "a quote is opened and not closed";

    const std::string_view raw = is_quoted ? text_.substr(1, close - 1) : text_.substr(0, end_after(0));
    text_.remove_prefix(end_after(is_quoted ? close : 0));
    if (raw.size() > most_text_bytes) {
        row.fault = "a cell is longer than the limit of " + std::to_string(most_text_bytes) + " bytes";
        line_ += std::ranges::count(raw, '\n');
        return {};
    }
    std::string cell;
    for (std::size_t at = 0; at < raw.size(); ++at) {
        cell += raw[at];
        if (raw[at] == '\n') ++line_;
        if (is_quoted && raw[at] == '"') ++at;
    }
    return std::string(trimmed(cell));
}

bool CsvReader::next(CsvRow& row) {
    while (!text_.empty()) {
        row.line = line_;
        row.cells.clear();
        row.fault.clear();
        for (bool has_more = true; has_more; text_.remove_prefix(text_.empty() ? 0 : 1)) {
            std::string cell = take_cell(row);
            if (row.cells.size() < CsvRow::most_cells)
                row.cells.push_back(std::move(cell));
            else if (!cell.empty())
                row.fault = "it has more than the limit of " + std::to_string(CsvRow::most_cells) + " cells";
            has_more = text_.starts_with(separator_);
        }
        ++line_;
        while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        if (!row.cells.empty() || !row.fault.empty()) return true;
    }
    return false;
}

std::string csv_text_cell(std::string_view text) {
    std::string cell(trimmed(text));
    if (cell.find_first_of("=+-@") == 0) cell.insert(0, "'");
    // Semicolons and tabs need quotes too, since a spreadsheet may split at those.
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) return cell;
    std::string quoted = "\"";
    for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

} // namespace updraft
