#pragma once

#include <updraft/export.hpp>

#include <string_view>

namespace updraft {

/// The values that a number may take, and the unit it is stated in.
struct UPDRAFT_API Range {
    double min;
    double max;
    std::string_view unit;

    /// Throws InputError, naming `what`, if the value is outside the range or not a number.
    void check(double value, std::string_view what) const {
        if (!(value >= min && value <= max)) refuse(value, what);
    }
    [[noreturn]] void refuse(double value, std::string_view what) const;
};

} // namespace updraft
