#pragma once

#include <updraft/export.hpp>

#include <stdexcept>

namespace updraft {

/// A value, name or file that cannot be used. The message names the cause and what would be right.
class UPDRAFT_API InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace updraft
