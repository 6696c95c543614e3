#include "app/session.hpp"

#include "app/keymap.hpp"
#include "formats/catalogue.hpp"
#include "formats/text.hpp"
#include "formats/toml_table.hpp"

#include <updraft/files.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace updraft::app {
namespace {

bool is_body_file(const std::filesystem::path& file) {
    if (lower_case(file.extension().string()) != ".toml") return false;
    const std::vector<std::string> kinds{"world", "disc", "spear"};
    return TomlTable::open(file, kinds).choice("kind", kinds) > 0;
}

} // namespace

Session::Session(const Start& start) : game_(start.world, start.air, fill_bag(start.body)) {
    game_.apply(game::SelectBody{start.body.id});
    stage_.prepare(start.body.body);
    stage_.prepare(start.world);
}

// The numbered bodies first, then the other shipped ones, then the player's own.
std::vector<game::PutBody> Session::fill_bag(const game::PutBody& first) {
    std::vector<std::string> ids = body_names();
    std::ranges::stable_sort(ids, {},
                             [](const std::string& id) { return std::ranges::find(numbered_bodies(), id); });
    std::vector<game::PutBody> bag;
    for (const std::string& id : ids) {
        bag.push_back({id, load_body(id)});
        watch_body(id);
    }
    bag.push_back(first);
    watch_body(first.id);
    return bag;
}

void Session::watch_body(const std::string& id) {
    // Flight numbers may name no file, and a watch on a missing one stays quiet.
    body_files_.watch(id, id.find('|') == std::string::npos ? find_file(Shelf::Bodies, id)
                                                            : std::filesystem::path());
}

template <class Load>
void Session::report_faults(const Load& load) {
    try {
        load();
    } catch (const InputError& fault) {
        messages_.push_back({fault.what(), true});
    }
}

void Session::put_body(const std::string& id, std::string_view verb) {
    const std::shared_ptr<const Body> body = load_body(id);
    stage_.prepare(body);
    send(game::PutBody{id, body});
    messages_.push_back({fmt::format("{} {}", verb, body->def().name), false});
}

void Session::open(const std::string& name_or_file) {
    report_faults([&] {
        if (is_body_file(name_or_file)) {
            put_body(name_or_file, "Loaded");
            watch_body(name_or_file);
            send(game::SelectBody{name_or_file});
            return;
        }
        const std::shared_ptr<const World> world = load_world(name_or_file);
        stage_.prepare(world);
        send(game::EnterWorld{world});
        const glm::dvec2 size_m = world->terrain().size_m();
        messages_.push_back(
            {fmt::format("Opened {}: {:.0f} × {:.0f} m", world->def().name, size_m.x, size_m.y), false});
    });
}

void Session::open_picture(const std::string& file) {
    const game::Drapery& drapery = game_.sandbox().drapery();
    const std::optional<std::size_t> index = drapery.nearest(game_.player().place_m);
    if (!index) return;
    report_faults([&] {
        stage_.prepare_picture(file);
        send(game::DressCloth{*index, drapery.cloths()[*index].cloth.def().fabric, file});
    });
}

void Session::advance(double frame_s) {
    for (const std::string& id : body_files_.poll(frame_s)) report_faults([&] { put_body(id, "Reloaded"); });
    loop_.advance(game_, frame_s);
    preview_.reset();
    if (game_.phase() == game::Phase::Aim || game_.phase() == game::Phase::Power)
        preview_ = game::predict(game_.next_throw());
}

std::vector<Message> Session::take_messages() { return std::exchange(messages_, {}); }

scene::Scene Session::build_scene(const glm::ivec2& size_px, const scene::Quality& quality, double frame_s) {
    return stage_.build({game_, loop_.blend(), preview_}, size_px, quality, frame_s);
}

} // namespace updraft::app
