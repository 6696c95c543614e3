#include "ui/question_dialog.hpp"

#include "ui/widgets.hpp"

#include <utility>

namespace updraft::ui {

void QuestionDialog::ask(Question question) {
    question_ = std::move(question);
    asked_s_ = ImGui::GetTime();
    is_ready_ = false;
}

bool QuestionDialog::close() { return std::exchange(question_, std::nullopt).has_value(); }

void QuestionDialog::draw(const Context& context) {
    // The buttons wake only after a pause in the clicking, so that a double click cannot answer.
    const ImGuiIO& io = ImGui::GetIO();
    if (!is_ready_ && io.MouseDown[ImGuiMouseButton_Left]) asked_s_ = ImGui::GetTime();
    is_ready_ = is_ready_ || ImGui::GetTime() - asked_s_ > 2 * io.MouseDoubleClickTime;

    const Question& question = question_.value();
    begin_dialog(question.title.c_str(), scaled(380));
    paragraph(question.words, text_colour);
    ImGui::Spacing();
    ImGui::BeginDisabled(!is_ready_);
    const std::optional<std::size_t> answer = button_row({question.yes, "Cancel"});
    ImGui::EndDisabled();
    ImGui::End();
    if (answer == 0U) context.send(question.command);
    if (answer) close();
}

} // namespace updraft::ui
