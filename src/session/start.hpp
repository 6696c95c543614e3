// All that a session starts from.
#pragma once

#include "game/commands.hpp"
#include "match/mode.hpp"
#include "saves/store.hpp"
#include "scene/map_regions.hpp"
#include "scene/quality.hpp"

#include <memory>
#include <optional>

namespace updraft::session {

struct Start {
    game::PutBody body;
    std::shared_ptr<const World> world;
    Air air;
    saves::Store store; // The default store keeps nothing.
    std::optional<std::uint32_t> match_seed;
    // These two replace the settings, until the player chooses otherwise.
    std::optional<scene::QualityLevel> quality;
    std::optional<game::Controls> controls;
    const match::Mode* mode = nullptr;        // A match in this mode starts at once.
    BagDiscs bag;                             // Unless it is empty, this replaces the saved bag.
    int map_texels = scene::usual_map_texels; // A coarser ground is quicker to bake.
    std::optional<Thrower> thrower;           // This replaces the saved thrower.
    bool plays_tour = false;                  // The tour goes on at once.
};

} // namespace updraft::session
