// The four questions about the bag: what is asked, and the picture and the table that answer it.
#pragma once

#include "ui/context.hpp"

#include <map>
#include <optional>
#include <tuple>
#include <utility>

namespace updraft::ui {

class AnalysisDialog {
public:
    void open(lab::Analyse::Topic topic);
    // False if it was not open.
    bool close() { return std::exchange(is_open_, false); }
    bool is_open() const { return is_open_; }

    // The row of a tab that opens it.
    void draw_buttons(const Context& context);
    void draw(const Context& context);

private:
    void start_from_player(const Context& context);
    Release& release_in_use(const Context& context);
    void draw_question(const Context& context);
    const lab::Analysis* answer_to_show(const Context& context) const;
    void draw_answer(const Context& context, const lab::Analysis& answer);
    void draw_footer(const Context& context, const lab::Analysis* answer);

    bool is_open_ = false;
    lab::Analyse question_;
    Style style_ = Style::RightBackhand;
    // As the sliders have left them, by the measured style and whether it is the hardest throw.
    std::map<std::optional<std::pair<Style, bool>>, Release> releases_;
    // The import, the skill and the hand that the releases were last filled in from.
    std::optional<std::tuple<int, bool, Skill, bool>> filled_from_;
    std::optional<lab::Analyse> asked_;
    bool is_stopped_ = false;
};

} // namespace updraft::ui
