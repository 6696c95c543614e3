#pragma once

#include <cassert>

// States an invariant, which debug and sanitizer builds check. Input is checked with InputError instead.
#define UPDRAFT_ASSERT(condition, invariant) assert((condition) && (invariant))
