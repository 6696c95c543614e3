// Asks before work is destroyed.
#include "session/activities/activities.hpp"

#include <utility>

namespace updraft::session {
namespace {

struct Question {
    std::string title;
    std::string words;
    std::string yes; // The button that sends the command has this label.
    Command command;
};

class QuestionActivity final : public Activity {
public:
    QuestionActivity(Services& services, Question question)
        : Activity(services), question_(std::move(question)) {}

    void describe(screens::Screen& screen) override {
        Form& form = services().form;
        const auto agree = [this] {
            close();
            services().send(question_.command);
        };
        screen.dialog = {
            question_.title, 380, {screens::Text{question_.words, text_colour}}, true, form.collect([&] {
                form.buttons({{question_.yes, agree}, {"Cancel", [this] { close(); }}});
            })};
        screen.spoken = question_.title + " " + question_.words;
    }

private:
    Question question_;
};

} // namespace

void Form::confirm(std::string title, std::string words, std::string yes, Command command) const {
    services_.stack.push(std::make_unique<QuestionActivity>(
        services_, Question{std::move(title), std::move(words), std::move(yes), std::move(command)}));
}

} // namespace updraft::session
