// A world as the flags that open it.
#pragma once

#include "options/throw_words.hpp"
#include "world/world_source.hpp"

namespace updraft {

FlagWords world_words(const WorldSource& source);

} // namespace updraft
