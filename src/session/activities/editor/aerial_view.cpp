#include "session/activities/editor/aerial_view.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::session {
namespace {

constexpr double least_span_m = 35;
constexpr double most_span_m = 1100;
// With a narrower field, the eye would be so far off that the haze would hide the ground.
constexpr double aerial_field_deg = 62;

double span_per_height() { return 2 * std::tan(glm::radians(aerial_field_deg / 2)); }

} // namespace

double AerialView::unit_m() const { return span_m_ / window_size().y; }

glm::dvec2 AerialView::place_m(const glm::vec2& point) const {
    return middle_m_ + (glm::dvec2(point) - window_size() / 2.0) * glm::dvec2(1, -1) * unit_m();
}

void AerialView::show(const Box& box, const glm::vec2& end, double span_m) {
    span_m_ = std::clamp(span_m, least_span_m, most_span_m);
    middle_m_ += box.middle_m() - place_m(end / 2.0F);
}

void AerialView::fit(const Box& box, const glm::vec2& end, const World& world) {
    const glm::dvec2 margins_m = glm::max(0.25 * box.size_m(), 90.0);
    const glm::dvec2 spans_m = (box.size_m() + margins_m) * window_size().y / glm::dvec2(glm::max(end, 1.0F));
    const double level_span_m = std::max(spans_m.x, spans_m.y);
    show(box, end, level_span_m);
    // Higher ground is nearer the eye, and so falls farther out in the window.
    double rise_m = 0;
    for (const double east : {0.0, 0.5, 1.0})
        for (const double north : {0.0, 0.5, 1.0})
            rise_m = std::max(rise_m, world.height_m(box.low_m + box.size_m() * glm::dvec2(east, north)) -
                                          world.height_m(middle_m_));
    show(box, end, level_span_m + rise_m * span_per_height());
}

void AerialView::drag(const glm::vec2& step) { middle_m_ -= glm::dvec2(step.x, -step.y) * unit_m(); }

void AerialView::zoom(double notches, const glm::vec2& point) {
    const glm::dvec2 before_m = place_m(point);
    span_m_ = std::clamp(span_m_ * std::pow(0.8, notches), least_span_m, most_span_m);
    middle_m_ += before_m - place_m(point);
}

void AerialView::steer(const game::HeldControls& controls, const Terrain& terrain) {
    using enum game::Control;
    const glm::dvec2 push(controls.axis(Right, Left) + controls.axis(StepRight, StepLeft) +
                              controls.axis(TurnRight, TurnLeft),
                          controls.axis(Forward, Back) + controls.axis(Up, Down));
    const glm::dvec2 half_m = terrain.size_m() / 2.0;
    middle_m_ =
        glm::clamp(middle_m_ + glm::clamp(push, -1.0, 1.0) * (0.7 * span_m_ * game::tick_s), -half_m, half_m);
}

scene::Viewpoint AerialView::viewpoint(const World& world) const {
    const double height_m = span_m_ / span_per_height();
    return {{middle_m_, world.height_m(middle_m_) + height_m}, 0, -90, aerial_field_deg};
}

} // namespace updraft::session
