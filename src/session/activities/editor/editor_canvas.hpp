// Turns clicks and drags on the ground into edits.
#pragma once

#include "session/activities/editor/aerial_view.hpp"
#include "session/activities/editor/editor_tools.hpp"
#include "session/panels/form.hpp"

#include <optional>

namespace updraft::session {

class EditorCanvas {
public:
    // `view` is null while the player is on foot.
    void follow(const Form& form, const screens::Canvas::Pointer& pointer, EditorTools& tools,
                AerialView* view);
    screens::Drawing drawing(const Form& form, const EditorTools& tools) const;

private:
    struct Grip {
        glm::vec2 first; // The button went down here.
        glm::vec2 last;
        std::optional<editor::Part> part;
        glm::vec2 to_part{}; // This offset is kept, so that a marker does not jump to the mouse.
        bool has_moved = false;
    };

    std::optional<editor::Part> pointed_part(const Form& form, const EditorTools& tools) const;
    void follow_drag(const Form& form, EditorTools& tools, AerialView* view, Grip& grip) const;

    screens::Canvas::Pointer pointer_;
    std::optional<Grip> grip_;
};

} // namespace updraft::session
