#include "lab/lessons.hpp"
#include "session/activities/menu/pages.hpp"

#include <utility>

namespace updraft::session {

void lessons_page(Form& form, PageState& /*state*/) {
    form.page_title("Lessons", "Each asks one question, and gives you the sliders to answer it.");
    screens::Tiles grid;
    for (const lab::Lesson& lesson : lab::lessons())
        grid.tiles.push_back({lesson.title, lesson.question, form.sends(OpenLink{lesson.link()})});
    form.add(std::move(grid));
}

} // namespace updraft::session
