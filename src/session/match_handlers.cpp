// What the session does to begin or resume a match, which may be in another world.
#include "formats/world_file.hpp"
#include "match/round_code.hpp"
#include "session/session.hpp"

#include <updraft/error.hpp>
#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace updraft::session {
namespace {

// The venue's own files come first. Its course may since have moved to another file, as a draft does when it
// is saved, so every course with its id is tried too. A record with no id has only its name to go by. If the
// course has been edited, the copy of its layout is left.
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

void Session::handle(const match::Command& command) {
    lab_.close_replay();
    land_throws();
    const auto* resume = std::get_if<match::ResumeMatch>(&command);
    const match::Unfinished* saved = resume ? matches_.records().find_unfinished(resume->id) : nullptr;
    if (saved != nullptr && !saved->venue.is_laid_out_as(match::venue_of(game_.world()))) {
        resume_elsewhere(*saved);
        return;
    }
    matches_.apply(command);
    keep_layout();
}

void Session::resume_elsewhere(const match::Unfinished& saved) {
    loader_.reading().post(
        [venue = saved.venue, folder = editor_.folder()] { return find_venue(venue, folder); },
        [this, id = saved.id](const WorldSource& source) {
            open_world(source.name_or_file, source.options, [this, id](bool is_open) {
                if (!is_open) return;
                matches_.apply(match::ResumeMatch{id});
                if (editor_.folder().is_kept_layout(game_.world().def().options.course))
                    messages_.notice(
                        "The course has been changed, so this game goes on in its earlier layout");
            });
        });
}

// The editor's queue does the work, so that it is done before any later edit is written.
void Session::keep_layout() {
    const match::Venue here = match::venue_of(game_.world());
    const bool is_played = matches_.turns() != nullptr && !matches_.turns()->match().def().is_trial;
    if (!is_played &&
        std::ranges::none_of(matches_.records().unfinished,
                             [&](const match::Unfinished& saved) { return saved.venue.is(here); }))
        return;
    editor_.files().post(
        [here, folder = editor_.folder()] {
            folder.keep_layout(here);
            return true;
        },
        [](bool) {});
}

// The notice waits for the list of courses, since the game's course may have been renamed.
void Session::offer_match_from_before() {
    editor_.files().post([] { return true; },
                         [this](bool) {
                             if (const match::Unfinished* saved = matches_.match_from_before())
                                 messages_.notice("You have an unfinished game at " +
                                                  editor::current_name(saved->venue, editor_.courses()));
                         });
}

void Session::play_ghost(const std::string& code) {
    const match::SharedRound round = match::read_round_code(code);
    const auto play = [this, round] {
        if (match::layout_of(game_.world()) == round.layout)
            send(match::PlayGhost{round.def});
        else
            messages_.error(round.world.empty()
                                ? "That round was played on its sender's own course. Open that first"
                                : "That round was played on another layout of the course");
    };
    if (round.world.empty() ||
        (game_.world().def().source == round.world && match::layout_of(game_.world()) == round.layout))
        play();
    else
        open_world(round.world, {.course = round.course}, [play](bool is_open) {
            if (is_open) play();
        });
}

} // namespace updraft::session
