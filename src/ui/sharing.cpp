#include "ui/sharing.hpp"

#include "formats/course_link.hpp"
#include "lab/shared_cloths.hpp"
#include "options/pushes_flag.hpp"
#include "ui/widgets.hpp"

#include <updraft/error.hpp>

#include <string>

namespace updraft::ui {
namespace {

// With no address to put before it, the code goes alone.
void copy_code(const Context& context, const std::function<std::string()>& code, const char* as_code,
               const char* as_link) {
    try {
        context.status.copy = {context.host.site + code(), context.host.site.empty() ? as_code : as_link};
    } catch (const InputError& fault) {
        context.show_error(fault.what());
    }
}

} // namespace

SharedThrow shared_throw(const lab::KeptThrow& kept) {
    return {kept.name, kept.flight->setup,     kept.world, kept.world_options, kept.flight->pushes,
            {},        kept.flight->result.end};
}

SharedThrow shared_throw(const Context& context, const Throw& setup) {
    const WorldDef& world = context.game.world().def();
    return {"", setup, world.source, world.options};
}

SharedThrow throw_on_screen(const Context& context) {
    if (const auto* kept = context.lab.replay ? context.lab.logbook.find(context.lab.replay->id) : nullptr)
        return shared_throw(*kept);
    const game::Game& game = context.game;
    const auto& thrown = game.sandbox().throws();
    if (game.is_aiming() || thrown.empty()) return shared_throw(context, game.next_throw());
    SharedThrow shared = shared_throw(context, thrown.back().flight.setup());
    shared.pushes = game.sandbox().rehearse(thrown.back()).pushes;
    return shared;
}

void copy_link(const Context& context, const SharedThrow& shared) {
    copy_code(
        context, [&] { return link_to(lab::with_cloth(shared, context.game.sandbox())); },
        "Copied the throw's code. Ctrl+V opens it, here or in a browser's Updraft",
        "Copied a link that replays this throw");
}

void copy_round(const Context& context, const std::string& code) {
    copy_code(
        context, [&] { return code; }, "Copied the round's code. A friend plays your ghost with Ctrl+V",
        "Copied a link with which a friend plays your ghost");
}

void copy_course(const Context& context, const CourseDescription& course) {
    copy_code(
        context, [&] { return course_link(course); },
        "Copied the course's code. Ctrl+V opens it, here or in a browser's Updraft",
        "Copied a link that opens this course");
}

void copy_lesson(const Context& context, const lab::Lesson& lesson) {
    copy_code(
        context, [&] { return lesson.link(); },
        "Copied the lesson's code. Ctrl+V opens it, here or in a browser's Updraft",
        "Copied a link that opens this lesson");
}

void copy_link_on_screen(const Context& context) {
    if (context.lab.lesson)
        copy_lesson(context, *context.lab.lesson->lesson);
    else
        copy_link(context, throw_on_screen(context));
}

void copy_buttons(const Context& context, const SharedThrow& shared) {
    const std::optional<std::size_t> chosen = button_row({"Copy link", "Copy as command"});
    if (chosen == 0U) copy_link(context, shared);
    if (chosen != 1U) return;
    try {
        const FlagWords words = throw_words(shared.setup, shared.world, shared.world_options);
        const std::vector<Push> pushes =
            lab::with_cloth(shared, context.game.sandbox()).pushes.value_or(std::vector<Push>());
        context.status.copy = {throw_command_line(with_pushes(words, shared.setup, pushes)),
                               "Copied: " + throw_command_line(words) +
                                   (pushes.empty() ? "" : " --pushes ...")};
    } catch (const InputError& fault) {
        context.show_error(fault.what());
    }
}

} // namespace updraft::ui
