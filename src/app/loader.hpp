// Loads bodies, worlds and pictures so that the game and the scene both have them, or neither does.
#pragma once

#include "app/file_watch.hpp"
#include "app/messages.hpp"
#include "game/game.hpp"
#include "scene/scene_builder.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::app {

// Functions that load throw InputError if a file is bad, and then change nothing.
class Loader {
public:
    Loader(scene::SceneBuilder& scene_builder, Messages& messages)
        : scene_builder_(scene_builder), messages_(messages) {}

    // The numbered bodies first, then the other shipped ones, then the player's own.
    std::vector<game::PutBody> fill_bag(const game::PutBody& first);
    void open_body(const std::string& file, game::Game& game);
    // Starts baking on a world, and hands the world on.
    std::shared_ptr<const World> prepare(const std::shared_ptr<const World>& world);

    // Puts it on the nearest cloth.
    void open_picture(const std::string& file, game::Game& game);
    // Bodies whose files were saved. A fault becomes a message.
    std::vector<game::PutBody> reload_bodies(double frame_s);

private:
    game::PutBody load(const std::string& id, std::string_view verb);
    void watch(const game::PutBody& entry);

    scene::SceneBuilder& scene_builder_;
    Messages& messages_;
    FileWatch body_files_;
};

} // namespace updraft::app
