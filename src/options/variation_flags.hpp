// Flags whose value is a span, FROM:TO or FROM:TO:COUNT, in place of one number.
#pragma once

#include "options/command_line.hpp"

#include <updraft/sweep.hpp>

namespace updraft {

struct VariedThrow {
    Throw base;
    std::vector<Variation> variations; // In the order of --help, whatever the order of the flags.
};

enum class Spans { Counted, Open };

// Those of a throw, and those that tie one varied number to another.
std::vector<Flag> varied_throw_flags();

VariedThrow read_varied_throw(const Arguments& arguments, Spans spans, JobSystem& jobs);
// `read_base` is given the flags with each span replaced by its first value.
VariedThrow read_varied_throw(const Arguments& arguments, Spans spans,
                              const std::function<Throw(const Arguments&)>& read_base);

} // namespace updraft
