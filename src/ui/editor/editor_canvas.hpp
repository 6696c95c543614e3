// Turns clicks and drags on the ground into edits.
#pragma once

#include "editor/commands.hpp"
#include "ui/context.hpp"
#include "ui/editor/aerial_view.hpp"
#include "ui/editor/editor_tools.hpp"

namespace updraft::ui {

class EditorCanvas {
public:
    // A clear window behind all others. `view` is null on foot.
    void draw(const Context& context, EditorTools& tools, AerialView* view);

private:
    struct Grip {
        glm::vec2 first; // Where the button went down.
        glm::vec2 last;
        std::optional<editor::Part> part;
        glm::vec2 to_part{}; // So that a marker does not jump to the mouse.
        bool has_moved = false;
    };

    static void follow_drag(const Context& context, EditorTools& tools, AerialView* view, Grip& grip);

    std::optional<Grip> grip_;
};

} // namespace updraft::ui
