#include <updraft/error.hpp>
#include <updraft/range.hpp>

#include <fmt/core.h>

namespace updraft {

void Range::refuse(double value, std::string_view what) const {
    throw InputError(fmt::format("{} must be from {:.10g} to {:.10g}{}{}, not {:.10g}", what, min, max,
                                 unit.empty() ? "" : " ", unit, value));
}

} // namespace updraft
