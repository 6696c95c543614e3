#pragma once

#include "game/swing.hpp"

#include <updraft/throw.hpp>

#include <optional>

namespace updraft::match {

// A scored throw, as it leaves the hand.
struct PlayedThrow {
    Throw aimed;
    Throw thrown;
    std::optional<game::Swing> swing; // An assisted throw has none.
};

} // namespace updraft::match
