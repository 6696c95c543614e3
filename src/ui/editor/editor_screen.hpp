// The course editor, which takes the place of the panel and the cards.
#pragma once

#include "ui/editor/editor_canvas.hpp"
#include "ui/lettering.hpp"

namespace updraft::ui {

class EditorScreen {
public:
    static bool is_shown(const Context& context) {
        return context.editor.is_open() && !context.matches.turns() && !context.lab.replay;
    }

    // Call it in every frame, shown or not.
    void follow_editor(const Context& context);
    // Returns the room for messages.
    Column draw(const Context& context, double frame_s);
    // Keeps the camera where it is, while a dialog takes the place of the screen.
    void hold_view(const Context& context) const;
    // As in AerialView, while the view is from above.
    bool steer(const game::Command& command) { return view_.steer(command) && is_shown_ && is_above_; }
    // Drops what is half drawn, or else puts the tool down. False if there was neither.
    bool cancel();

private:
    void draw_panel(const Context& context, const glm::vec2& end);
    void view_row(const Context& context, const glm::vec2& end);

    EditorTools tools_;
    AerialView view_;
    EditorCanvas canvas_;
    bool is_above_ = true;
    bool is_shown_ = false;
    bool was_open_ = false;
};

} // namespace updraft::ui
