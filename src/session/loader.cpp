#include "session/loader.hpp"

#include "formats/catalogue.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::session {

const std::vector<std::string>& numbered_bodies() {
    static const std::vector<std::string> ids{"frisbee",  "spear",   "javelin", "putter",
                                              "midrange", "fairway", "driver"};
    return ids;
}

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

game::PutBody Loader::open_body(const std::string& file) {
    game::PutBody entry = load(file, "Loaded");
    watch(entry);
    return entry;
}

std::shared_ptr<const World> Loader::prepare(const std::shared_ptr<const World>& world) {
    scene_builder_.prepare(world);
    return world;
}

} // namespace updraft::session
