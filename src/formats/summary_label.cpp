#include "formats/summary_label.hpp"

#include "formats/text.hpp"

#include <cctype>
#include <set>
#include <string>

namespace updraft {

bool is_summary_label(std::string_view label) {
    static const std::set<std::string> labels{
        "total", "totals", "subtotal",   "grandtotal", "sum",    "average",           "averages", "avg",
        "mean",  "median", "count",      "stdev",      "stddev", "standarddeviation", "minimum",  "maximum",
        "summe", "gesamt", "mittelwert", "summa",      "somme",  "moyenne",           "promedio"};
    std::string letters = lower_case(label);
    std::erase_if(letters, [](unsigned char letter) { return std::isalnum(letter) == 0; });
    return labels.contains(letters);
}

} // namespace updraft
