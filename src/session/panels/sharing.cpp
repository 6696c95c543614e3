#include "session/panels/sharing.hpp"

#include "formats/course_link.hpp"
#include "lab/shared_cloths.hpp"
#include "options/repeat_command.hpp"

namespace updraft::session {
namespace {

// With no address to put before it, the code goes alone.
void copy_code(const Form& form, const std::string& code, const std::string& as_code, const char* as_link) {
    const std::string& site = form.frontend().host.site;
    form.window().copy = {site + code, site.empty() ? as_code : as_link};
}

std::string code_words(const char* what) {
    return std::string("Copied the ") + what + "'s code. Ctrl+V opens it, here or in a browser's Updraft";
}

void copy_command(const Form& form, const SharedThrow& shared) {
    const std::vector<Push> pushes =
        lab::with_cloth(shared, form.game().sandbox()).pushes.value_or(std::vector<Push>());
    form.window().copy = {repeat_command(shared.setup, shared.world, shared.world_options, pushes),
                          "Copied: " + repeat_command(shared.setup, shared.world, shared.world_options) +
                              (pushes.empty() ? "" : " --pushes ...")};
}

} // namespace

SharedThrow shared_throw(const lab::KeptThrow& kept) {
    return {kept.name, kept.flight->setup,     kept.world, kept.world_options, kept.flight->pushes,
            {},        kept.flight->result.end};
}

SharedThrow shared_throw(const World& world, const Throw& setup) {
    return {"", setup, world.def().source, world.def().options};
}

SharedThrow throw_on_screen(const game::Stance& stance) {
    const auto& thrown = stance.sandbox().throws();
    if (stance.is_aiming() || thrown.empty()) return shared_throw(stance.world(), stance.next_throw());
    SharedThrow shared = shared_throw(stance.world(), thrown.back().flight.setup());
    shared.pushes = stance.sandbox().rehearse(thrown.back()).pushes;
    return shared;
}

void copy_throw_link(const Form& form, const std::string& link) {
    copy_code(form, link, code_words("throw"), "Copied a link that replays this throw");
}

void copy_link(const Form& form, const SharedThrow& shared) {
    form.attempt([&] { copy_throw_link(form, link_to(lab::with_cloth(shared, form.game().sandbox()))); });
}

void copy_round(const Form& form, const std::string& code) {
    copy_code(form, code, "Copied the round's code. A friend plays your ghost with Ctrl+V",
              "Copied a link with which a friend plays your ghost");
}

void copy_course(const Form& form, const CourseDescription& course) {
    form.attempt([&] {
        copy_code(form, course_link(course), code_words("course"), "Copied a link that opens this course");
    });
}

void copy_lesson(const Form& form, const std::string& link) {
    copy_code(form, link, code_words("lesson"), "Copied a link that opens this lesson");
}

void copy_challenge(const Form& form, const std::string& link) {
    copy_code(form, link, code_words("challenge"), "Copied a link that opens this challenge");
}

void copy_buttons(Form& form, const SharedThrow& shared) {
    std::vector<screens::Button> buttons{{"Copy link", [&form, shared] { copy_link(form, shared); }}};
    // A phone has no terminal to run a command in.
    if (!form.display().is_touched)
        buttons.push_back(
            {"Copy as command", [&form, shared] { form.attempt([&] { copy_command(form, shared); }); }});
    form.buttons(buttons);
}

} // namespace updraft::session
