// Asks before work is destroyed.
#include "session/activities/activities.hpp"

#include <utility>

namespace updraft::session {
namespace {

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
        screen.dialog = {question_.title, 380, form.collect([&] {
                             form.text(question_.words, text_colour);
                             form.buttons({{question_.yes, agree}, {"Cancel", [this] { close(); }}});
                         }),
                         true};
    }

private:
    Question question_;
};

} // namespace

void open_question(Services& services, Question question) {
    services.stack.push(std::make_unique<QuestionActivity>(services, std::move(question)));
}

} // namespace updraft::session
