// The game with its files: what is loaded at the start, dropped on the window, or saved in an editor.
#pragma once

#include "app/file_watch.hpp"
#include "game/loop.hpp"
#include "scene/stage.hpp"

namespace updraft::app {

struct Start {
    game::PutBody body;
    std::shared_ptr<const World> world;
    Air air;
};

struct Message {
    std::string text;
    bool is_error;
};

class Session {
public:
    // Throws InputError if a mesh or a picture is bad.
    explicit Session(const Start& start);

    void send(game::Command command) { loop_.send(std::move(command)); }
    // A world or a body. A bad file gives an error message, and changes nothing.
    void open(const std::string& name_or_file);
    // Puts a picture on the nearest cloth.
    void open_picture(const std::string& file);
    void advance(double frame_s);
    std::vector<Message> take_messages();

    game::Game& game() { return game_; }
    const std::optional<game::Preview>& preview() const { return preview_; }
    scene::Scene build_scene(const glm::ivec2& size_px, const scene::Quality& quality, double frame_s);

private:
    std::vector<game::PutBody> fill_bag(const game::PutBody& first);
    void watch_body(const std::string& id);
    void put_body(const std::string& id, std::string_view verb);
    template <class Load>
    void report_faults(const Load& load);

    scene::Stage stage_;
    FileWatch body_files_;
    game::Game game_;
    game::Loop loop_;
    std::optional<game::Preview> preview_;
    std::vector<Message> messages_;
};

} // namespace updraft::app
