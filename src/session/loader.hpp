// Loads bodies and worlds so that the game and the scene both have them, or neither does.
#pragma once

#include "game/commands.hpp"
#include "game/messages.hpp"
#include "scene/scene_builder.hpp"
#include "session/file_watch.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::session {

// The bodies on the number keys, from 1.
const std::vector<std::string>& numbered_bodies();

// Functions that load throw InputError if a file is bad, and then change nothing.
class Loader {
public:
    Loader(scene::SceneBuilder& scene_builder, game::Messages& messages)
        : scene_builder_(scene_builder), messages_(messages) {}

    // The numbered bodies first, then the other shipped ones, then the player's own.
    std::vector<game::PutBody> fill_bag(const game::PutBody& first);
    game::PutBody open_body(const std::string& file);
    game::PutBody reload_body(const std::string& id) { return load(id, "Reloaded"); }
    // The ids of the bodies whose files have been saved since the last call.
    std::vector<std::string> saved_bodies(double frame_s) { return body_files_.poll(frame_s); }
    // Starts baking on a world, and hands the world on.
    std::shared_ptr<const World> prepare(const std::shared_ptr<const World>& world);

private:
    game::PutBody load(const std::string& id, std::string_view verb);
    void watch(const game::PutBody& entry);

    scene::SceneBuilder& scene_builder_;
    game::Messages& messages_;
    FileWatch body_files_;
};

} // namespace updraft::session
