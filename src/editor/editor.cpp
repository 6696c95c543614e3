#include "editor/editor.hpp"

#include "editor/parts.hpp"
#include "formats/cloth_keys.hpp"
#include "formats/course_file.hpp"
#include "formats/world_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace updraft::editor {
namespace {

// Words and pars change no throw.
CourseDescription without_words(CourseDescription course) {
    course.course.name.clear();
    for (Hole& hole : course.course.holes) {
        hole.name = hole.tip = "";
        hole.par = 0;
    }
    return course;
}

std::string unused_name(const std::string& wanted, const std::vector<ListedCourse>& courses) {
    std::string name = wanted;
    for (int copy = 2; std::ranges::count(courses, name, &ListedCourse::name) > 0; ++copy)
        name = fmt::format("{} {}", wanted, copy);
    return name;
}

} // namespace

WorldDescription Revision::description() const {
    WorldDescription world = *ground;
    world.course = course;
    world.options.course = file;
    return world;
}

Editor::Editor(const std::filesystem::path& folder, game::Messages& messages, JobSystem& jobs)
    : folder_(folder), messages_(messages), rater_(jobs), files_(jobs) {
    files_.post([folder = folder_] { return folder.list(); },
                [this](std::vector<ListedCourse> courses) {
                    courses_ = std::move(courses);
                    if (std::ranges::any_of(courses_, &ListedCourse::is_draft))
                        messages_.notice("You have the draft of a course from before; the Play tab opens it");
                });
}

void Editor::list_courses() {
    files_.post([folder = folder_] { return folder.list(); },
                [this](std::vector<ListedCourse> courses) { courses_ = std::move(courses); });
}

void Editor::open(const WorldDef& world, bool is_new) {
    close();
    files_.post(
        [source = world.source, options = world.options] {
            WorldDescription ground = describe_world(source, options);
            ground.flag = usual_flag();
            ground.notes.clear();
            return ground;
        },
        [this, is_new, opening = openings_](WorldDescription ground) {
            if (opening == openings_) begin(std::move(ground), is_new);
        });
}

void Editor::begin(WorldDescription ground, bool is_new) {
    const std::string source = ground.options.course;
    const std::string new_name = unused_name("My course", courses_);
    CourseDescription course = ground.course.value_or(CourseDescription{{.name = new_name}});
    // A copy of a shipped course gets a name of its own.
    if (ground.course && !std::filesystem::path(source).is_absolute() &&
        !std::filesystem::path(ground.source).is_absolute())
        course.course.name = unused_name("My " + course.course.name, courses_);
    course.site.world = ground.source;
    const bool is_draft = folder_.is_draft(source);
    work_ = {std::make_shared<const WorldDescription>(std::move(ground)),
             History(course),
             is_draft ? std::nullopt : std::optional(course),
             is_draft ? "" : source,
             is_new ? "" : source,
             is_draft && !is_new ? std::filesystem::path(source) : folder_.new_draft_file()};
    if (is_new) edit(ClearCourse{new_name}, false);
}

void Editor::close() {
    ++openings_;
    if (!work_) return;
    end_drag();
    work_.reset();
    rating_.reset();
    rater_.cancel();
    list_courses();
}

void Editor::leave_world() {
    close();
    revision_.reset();
}

std::string Editor::discard() {
    end_drag();
    files_.post(
        [file = work_.value().draft_file] {
            CourseFolder::remove(file);
            return true;
        },
        [](bool) {});
    std::string source = work_->source;
    leave_world();
    return source;
}

void Editor::edit(const Edit& edit, bool is_drag) {
    const Edited before = history().now();
    work_->history.change(edited(before, edit, *work_->ground), is_drag);
    follow_change(before.course);
}

void Editor::end_drag() {
    if (!history().is_dragging()) return;
    work_->history.end_drag();
    keep_draft();
}

void Editor::select(const std::optional<Part>& part) {
    work_.value().history.select(part && place_of(*part, course()) ? part : std::nullopt);
}

void Editor::undo() {
    const CourseDescription before = course();
    work_->history.undo();
    follow_change(before);
}

void Editor::redo() {
    const CourseDescription before = course();
    work_->history.redo();
    follow_change(before);
}

void Editor::follow_change(const CourseDescription& before) {
    if (before == course()) return;
    if (without_words(before) != without_words(course())) {
        rating_.reset();
        rater_.cancel();
    }
    if (!history().is_dragging()) keep_draft();
    revise();
}

void Editor::revise() {
    revision_ = {work_->ground, course(), is_saved() ? work_->source : work_->draft_file.string()};
}

void Editor::keep_draft() {
    if (work_->draft_file.empty()) return;
    files_.post(
        [file = work_->draft_file, course = course(), is_needed = !is_saved()] {
            if (is_needed)
                CourseFolder::write(file, course);
            else
                CourseFolder::remove(file);
            return true;
        },
        [](bool) {});
}

void Editor::save() {
    end_drag();
    files_.post([folder = folder_, course = course(),
                 earlier = work_->save_file] { return folder.save(course, earlier); },
                [this, course = course(), opening = openings_](const std::filesystem::path& file) {
                    messages_.notice("Saved " + file.string());
                    list_courses();
                    // If it was closed meanwhile, its world still names the draft, which therefore stays.
                    if (opening != openings_) return;
                    work_->saved = course;
                    work_->source = file.string();
                    work_->save_file = file;
                    keep_draft();
                    revise();
                });
}

void Editor::export_file() {
    CourseDescription copy = course();
    std::string advice;
    // The folder of the sender's own ground means nothing to the receiver.
    if (const std::filesystem::path ground = copy.site.world; ground.is_absolute()) {
        copy.site.world = ground.filename().string();
        advice = fmt::format(". It opens only beside its ground, {}, so send that too", copy.site.world);
    }
    files_.post([copy] { return write_export(file_stem_for(copy.course.name), ".toml", course_toml(copy)); },
                [this, advice](const std::filesystem::path& file) {
                    messages_.notice("Wrote " + file.string() + advice);
                });
}

void Editor::keep(const CourseDescription& course, std::function<void(std::string file)> then) {
    files_.post([folder = folder_, course] { return folder.save(course).string(); }, std::move(then));
    list_courses();
}

std::optional<std::size_t> Editor::selected_hole() const {
    return selected() && selected()->is_of_hole() ? std::optional(selected()->index) : std::nullopt;
}

void Editor::rate(const std::shared_ptr<const World>& world) {
    const std::optional<std::size_t> hole = selected_hole();
    if (!hole) return;
    rating_.reset();
    rater_.cancel();
    rater_.queue_monitored([world, hole = *hole](JobSystem& jobs, const ProgressMonitor& monitor) {
        return rate_hole(jobs, world, hole, monitor);
    });
}

std::optional<Revision> Editor::update() {
    messages_.attempt([&] {
        if (std::optional<Rating> rating = rater_.poll()) rating_ = std::move(rating);
    });
    return std::exchange(revision_, std::nullopt);
}

} // namespace updraft::editor
