// Asks before work is destroyed.
#pragma once

#include "ui/context.hpp"

#include <optional>

namespace updraft::ui {

class QuestionDialog {
public:
    void ask(Question question);
    bool is_open() const { return question_.has_value(); }
    // Answers no. False if nothing was being asked.
    bool close();
    void draw(const Context& context);

private:
    std::optional<Question> question_;
    double asked_s_ = 0;
    bool is_ready_ = false;
};

} // namespace updraft::ui
