#include "session/worlds.hpp"

#include "formats/heightmap_readers.hpp"
#include "formats/maps/mapped_course.hpp"
#include "formats/text.hpp"
#include "formats/world_file.hpp"
#include "match/round_code.hpp"
#include "scene/course_plan.hpp"

#include <updraft/error.hpp>
#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace updraft::session {
namespace {

// Files that are dropped together open one after the other, so the second must build on the first.
WorldSource latest_source(const Services& services) {
    return services.loader.opening().value_or(source_of(services.game.world()));
}

// The venue's own files come first. Its course may since have moved to another file, as a draft does when it
// is saved, so every course with its id is tried too. A record with no id has only its name to go by. If the
// course has been edited, the kept copy of its layout is tried last.
WorldSource find_venue(const match::Venue& venue, const editor::CourseFolder& folder) {
    const std::vector<editor::ListedCourse> courses = folder.list();
    std::vector<WorldSource> sources{venue.source};
    for (const editor::ListedCourse& course : courses)
        if (venue.course_id.empty() ? venue.name.starts_with(course.name + " in ")
                                    : course.id == venue.course_id)
            sources.emplace_back(venue.source).options.course = course.source;
    sources.emplace_back(venue.source).options.course = folder.layout_file(venue).string();

    bool is_changed = false;
    for (WorldSource& source : sources) {
        try {
            if (source.name_or_file.empty())
                source.name_or_file = world_for_course(source.options.course, "valley");
            if (venue.is_laid_out_as(match::venue_of(*load_world(source.name_or_file, source.options))))
                return source;
            is_changed = true;
        } catch (const InputError&) {
            continue;
        }
    }
    throw InputError(fmt::format("{} {}. The game is kept, and goes on once that layout is open",
                                 editor::current_name(venue, courses),
                                 is_changed ? "has been changed since that game" : "cannot be found"));
}

} // namespace

// A match belongs to its world, so it is left, and can be resumed later.
void open_world(Services& services, const WorldSource& world, const Callback<>& then,
                const Callback<>& otherwise) {
    services.editor.check_kept();
    services.loader.open_world(world, [&services, then, otherwise](std::optional<LoadedWorld> loaded) {
        if (loaded) {
            services.editor.check_kept();
            services.land_throws();
            services.stack.close_above(services.stack.bottom());
            services.editor.leave_world();
            services.loader.stop_revising();
            services.game.enter_world(std::move(*loaded->sandbox));
            services.matches.note_world(services.game.world());
            keep_layout(services);
            services.scene_builder.use(loaded->landscape, std::move(loaded->pictures));
        }
        if (const Callback<>& next = loaded ? then : otherwise) next();
    });
}

void announce_world(Services& services) {
    const WorldDef& def = services.game.world().def();
    const glm::dvec2 size_m = services.game.world().terrain().size_m();
    std::string words =
        def.options.course.empty()
            ? fmt::format("Opened {}: {} × {}", def.name, length_text(size_m.x, services.settings().units, 0),
                          length_text(size_m.y, services.settings().units, 0))
            : fmt::format("Opened {} in {}: {} hole{}", def.course.name, def.name, def.course.holes.size(),
                          def.course.holes.size() == 1 ? "" : "s");
    constexpr std::size_t most_notes = 4;
    if (!def.notes.empty())
        words +=
            ". Note: " +
            joined({def.notes.begin(),
                    def.notes.begin() + static_cast<std::ptrdiff_t>(std::min(def.notes.size(), most_notes))},
                   "; ");
    services.messages.notice(words);
}

// If the elevation and the map data do not fit, the player is told, and the elevation opens alone.
void open_ground(Services& services, const std::string& name_or_file) {
    const auto announce = [&services] { announce_world(services); };
    const auto open_alone = [=, &services] { open_world(services, {name_or_file, {}}, announce); };
    const std::string course = latest_source(services).options.course;
    if (is_map_data(course) && may_lie_on_earth(name_or_file))
        open_world(services, {name_or_file, {.course = course}}, announce, open_alone);
    else
        open_alone();
}

void open_course(Services& services, const std::string& name_or_file) {
    const WorldSource here = latest_source(services);
    const auto go_to_first_tee = [&services] {
        announce_world(services);
        const std::vector<Hole>& holes = services.game.world().def().course.holes;
        if (!holes.empty())
            services.send(game::GoTo{holes[0].tee_m(), scene::tee_line(holes[0]).heading_deg});
    };
    services.loader.reading().post(
        [source = name_or_file, here, folder = services.editor.folder()] {
            const std::string course = folder.current_source(source);
            if (course.empty()) throw InputError("That draft has been discarded in another window");
            WorldSource world{world_for_course(course, here.name_or_file), {}};
            if (world.name_or_file == here.name_or_file) world = here;
            world.options.course = course;
            return world;
        },
        [&services, go_to_first_tee](const WorldSource& world) {
            open_world(services, world, go_to_first_tee);
        });
}

void follow_editor(Services& services) {
    if (std::optional<editor::Revision> revision = services.editor.update())
        services.loader.revise(std::move(*revision));
    std::optional<LoadedWorld> revised = services.loader.take_revised();
    if (!revised) return;
    services.land_throws();
    services.game.revise_world(revised->world);
    services.scene_builder.use(revised->landscape, std::move(revised->pictures));
}

void resume_elsewhere(Services& services, const match::Unfinished& saved) {
    services.loader.reading().post(
        [venue = saved.venue, folder = services.editor.folder()] { return find_venue(venue, folder); },
        [&services, id = saved.id](const WorldSource& source) {
            open_world(services, source, [&services, id] {
                services.send(match::ResumeMatch{id});
                if (services.editor.folder().is_kept_layout(services.game.world().def().options.course))
                    services.messages.notice(
                        "The course has been changed, so this game goes on in its earlier layout");
            });
        });
}

// The editor's queue does the work, so that it is done before any later edit is written.
void keep_layout(Services& services, bool is_played) {
    const match::Venue here = match::venue_of(services.game.world());
    if (!is_played &&
        std::ranges::none_of(services.matches.records().unfinished,
                             [&](const match::Unfinished& saved) { return saved.venue.is(here); }))
        return;
    services.editor.files().post(
        [here, folder = services.editor.folder()] {
            folder.keep_layout(here);
            return true;
        },
        [](bool) {});
}

// The notice waits for the list of courses, since the game's course may have been renamed.
void offer_match_from_before(Services& services) {
    services.editor.files().post(
        [] { return true; },
        [&services](bool) {
            if (const match::Unfinished* saved = services.matches.match_from_before())
                services.messages.notice("You have an unfinished game at " +
                                         editor::current_name(saved->venue, services.editor.courses()));
        });
}

void play_ghost(Services& services, const std::string& code) {
    const match::SharedRound round = match::read_round_code(code);
    const auto play = [&services, round] {
        if (match::layout_of(services.game.world()) == round.layout)
            services.send(match::PlayGhost{round.def});
        else
            services.messages.error(round.world.empty()
                                        ? "That round was played on its sender's own course. Open that first"
                                        : "That round was played on another layout of the course");
    };
    if (round.world.empty() || (services.game.world().def().source == round.world &&
                                match::layout_of(services.game.world()) == round.layout))
        play();
    else
        open_world(services, {round.world, {.course = round.course}}, play);
}

} // namespace updraft::session
