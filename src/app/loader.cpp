#include "app/loader.hpp"

#include "app/keymap.hpp"
#include "formats/catalogue.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::app {

std::vector<game::PutBody> Loader::fill_bag(const game::PutBody& first) {
    std::vector<std::string> ids = body_names();
    std::ranges::stable_sort(ids, {},
                             [](const std::string& id) { return std::ranges::find(numbered_bodies(), id); });
    std::vector<game::PutBody> bag;
    bag.reserve(ids.size() + 1);
    for (const std::string& id : ids) bag.push_back({id, load_body(id)});
    bag.push_back(first);
    for (const game::PutBody& entry : bag) watch(entry);
    scene_builder_.prepare(first.body);
    return bag;
}

// Flight numbers read as the path of a file that is not there, and a watch on that stays quiet.
void Loader::watch(const game::PutBody& entry) {
    body_files_.watch(entry.id, find_file(AssetKind::Bodies, entry.body->def().source));
}

game::PutBody Loader::load(const std::string& id, std::string_view verb) {
    const std::shared_ptr<const Body> body = load_body(id);
    scene_builder_.prepare(body);
    messages_.notice(fmt::format("{} {}", verb, body->def().name));
    return {id, body};
}

void Loader::open_body(const std::string& file, game::Game& game) {
    const game::PutBody entry = load(file, "Loaded");
    watch(entry);
    game.apply(entry);
    game.apply(game::SelectBody{file});
}

std::shared_ptr<const World> Loader::prepare(const std::shared_ptr<const World>& world) {
    scene_builder_.prepare(world);
    return world;
}

void Loader::open_picture(const std::string& file, game::Game& game) {
    const game::ClothSystem& cloth_system = game.sandbox().cloth_system();
    const std::optional<std::size_t> index = cloth_system.nearest(game.player().place_m);
    if (!index) return;
    scene_builder_.prepare_picture(file);
    game.apply(game::DressCloth{*index, cloth_system.cloths()[*index].cloth.def().fabric, file});
}

std::vector<game::PutBody> Loader::reload_bodies(double frame_s) {
    std::vector<game::PutBody> bodies;
    for (const std::string& id : body_files_.poll(frame_s))
        messages_.attempt([&] { bodies.push_back(load(id, "Reloaded")); });
    return bodies;
}

} // namespace updraft::app
