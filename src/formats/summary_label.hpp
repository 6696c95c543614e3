// The words with which a spreadsheet's row says that it sums up the others.
#pragma once

#include <string_view>

namespace updraft {

// Whether it is a word such as "Total" or "Std. dev.", in any letter case.
bool is_summary_label(std::string_view label);

} // namespace updraft
