#include "session/services.hpp"

namespace updraft::session {

Services::Services(const Start& start, JobSystem& job_system)
    : jobs(job_system), store(start.store), scene_builder(jobs, start.map_texels),
      loader(scene_builder, editor::CourseFolder(store.course_folder()), messages, jobs),
      game(loader.prepare(start.world), start.air, loader.fill_bag(start.body), jobs),
      preferences(start, store, game, messages, jobs), lab(game, store, settings(), messages, jobs),
      matches(store, settings(), messages, jobs, start.match_seed),
      editor(store.course_folder(), messages, jobs) {}

void Services::collect_events() {
    for (game::Event& event : stack.top().stance().take_events()) {
        std::visit([this](auto& each) { events.emplace_back(std::move(each)); }, event);
        if (const auto* ended = std::get_if<game::ThrowEnded>(&events.back())) stack.top().note(*ended);
    }
}

void Services::land_throws() {
    game.sandbox().finish_throws();
    collect_events();
}

} // namespace updraft::session
