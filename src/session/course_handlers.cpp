// What the session does to open a course, and for the editor.
#include "core/geometry.hpp"
#include "core/overloaded.hpp"
#include "formats/heightmap_readers.hpp"
#include "formats/maps/mapped_course.hpp"
#include "formats/text.hpp"
#include "formats/world_file.hpp"
#include "scene/course_plan.hpp"
#include "session/session.hpp"

#include <updraft/error.hpp>

#include <fmt/format.h>

namespace updraft::session {
namespace {

// Files that are dropped together open one after the other, so the second must build on the first.
WorldSource latest_source(const Loader& loader, const WorldDef& here) {
    return loader.opening().value_or(WorldSource{here.source, here.options});
}

} // namespace

void Session::announce_world() {
    const WorldDef& def = game_.world().def();
    const glm::dvec2 size_m = game_.world().terrain().size_m();
    std::string words =
        def.options.course.empty()
            ? fmt::format("Opened {}: {} × {}", def.name, length_text(size_m.x, settings_.units, 0),
                          length_text(size_m.y, settings_.units, 0))
            : fmt::format("Opened {} in {}: {} hole{}", def.course.name, def.name, def.course.holes.size(),
                          def.course.holes.size() == 1 ? "" : "s");
    constexpr std::size_t most_notes = 4;
    if (!def.notes.empty())
        words +=
            ". Note: " +
            joined({def.notes.begin(),
                    def.notes.begin() + static_cast<std::ptrdiff_t>(std::min(def.notes.size(), most_notes))},
                   "; ");
    messages_.notice(words);
}

// Elevation goes under the map data that is open. If the two do not fit, that is said, and it opens alone.
void Session::open_ground(const std::string& name_or_file) {
    const auto open_alone = [this, name_or_file] {
        open_world(name_or_file, {}, [this](bool is_open) {
            if (is_open) announce_world();
        });
    };
    const std::string course = latest_source(loader_, game_.world().def()).options.course;
    if (!is_map_data(course) || !may_lie_on_earth(name_or_file)) {
        open_alone();
        return;
    }
    open_world(name_or_file, {.course = course}, [this, open_alone](bool is_open) {
        if (is_open)
            announce_world();
        else
            open_alone();
    });
}

void Session::handle(const OpenCourse& command) {
    const WorldSource here = latest_source(loader_, game_.world().def());
    const auto go_to_first_tee = [this](bool is_open) {
        if (!is_open) return;
        announce_world();
        const std::vector<Hole>& holes = game_.world().def().course.holes;
        if (!holes.empty()) send(game::GoTo{holes[0].tee_m(), scene::tee_line(holes[0]).heading_deg});
    };
    loader_.reading().post(
        [source = command.name_or_file, here, folder = editor_.folder()] {
            const std::string course = folder.current_source(source);
            if (course.empty()) throw InputError("That draft has been discarded in another window");
            // The first release's course names no world, so that it can be laid in any.
            WorldSource world{world_for_course(course, course == "valley" ? course : here.name_or_file), {}};
            if (world.name_or_file == here.name_or_file) world = here;
            world.options.course = course;
            return world;
        },
        [this, go_to_first_tee](const WorldSource& world) {
            open_world(world.name_or_file, world.options, go_to_first_tee);
        });
}

void Session::handle(const editor::Command& command) {
    if (!editor_.is_open() && !std::holds_alternative<editor::Open>(command)) return;
    std::visit(Overloaded{[&](const editor::Open& open) {
                              lab_.close_replay();
                              const game::Player& player = game_.player();
                              if (game_.phase() != game::Phase::Walk)
                                  send(game::GoTo{player.place_m, player.heading_deg});
                              editor_.open(source_of(game_.world()), open.is_new);
                          },
                          [&](editor::Action action) { act(action); },
                          [&](const editor::Edit& edit) { editor_.edit(edit, false); },
                          [&](const editor::Drag& drag) {
                              // A part that is dragged where it cannot go waits at the last place where it
                              // could.
                              game::Messages().attempt([&] { editor_.edit(drag.edit, true); });
                          },
                          [&](const editor::Select& choice) { editor_.select(choice.part); }},
               command);
}

void Session::act(editor::Action action) {
    using enum editor::Action;
    switch (action) {
    case Close:
        // A new course that is still empty leaves nothing behind.
        if (editor_.fallback() == editor::Fallback::Nothing && !editor_.has_changes())
            act(Discard);
        else
            editor_.close();
        break;
    case Discard:
        editor_.discard([this, world = source_of(game_.world())](std::string course) mutable {
            world.options.course = std::move(course);
            open_world(world.name_or_file, world.options, [](bool /*is_open*/) {});
        });
        break;
    case Save:
        editor_.save();
        break;
    case Export:
        editor_.export_file();
        break;
    case Undo:
        editor_.undo();
        break;
    case Redo:
        editor_.redo();
        break;
    case EndDrag:
        editor_.end_drag();
        break;
    case RemoveSelected:
        if (editor_.selected()) editor_.edit(editor::RemovePart{*editor_.selected()}, false);
        break;
    case TryHole:
        if (const std::optional<std::size_t> hole = editor_.selected_hole())
            send(match::StartMatch{
                .mode = &match::golf(), .first_stage = static_cast<int>(*hole), .is_trial = true});
        break;
    case RateHole:
        editor_.rate(game_.sandbox().world());
        break;
    case StopRating:
        editor_.stop_rating();
        break;
    }
}

// A game keeps the world that it began in.
void Session::follow_editor() {
    if (game_.limits()) return;
    if (std::optional<editor::Revision> revision = editor_.update()) loader_.revise(std::move(*revision));
    messages_.attempt([&] {
        std::optional<RevisedWorld> revised = loader_.take_revised();
        if (!revised) return;
        send(game::ReviseWorld{revised->world});
        drain_queue();
        scene_builder_.use(revised->landscape, std::move(revised->pictures));
    });
}

} // namespace updraft::session
