#include "ui/focus.hpp"

#include "ui/theme.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace updraft::ui {
namespace {

using Kind = Widget::Kind;

bool is_within(const ImGuiWindow* window, const ImGuiWindow* outer) {
    while (window != nullptr && window != outer) window = window->ParentWindow;
    return window != nullptr;
}

// Returns how far `to` lies in the step's direction, where straying sideways counts most, or nothing if it
// does not lie that way.
std::optional<float> distance_toward(const Rect& from, const Rect& to, Step step) {
    const int axis = step == Step::Left || step == Step::Right ? 0 : 1;
    const bool is_onward = step == Step::Right || step == Step::Down;
    const float gap = is_onward ? to.low[axis] - from.high[axis] : from.low[axis] - to.high[axis];
    if (gap < -1) return std::nullopt;
    const int other = 1 - axis;
    const float aside = std::max({to.low[other] - from.high[other], from.low[other] - to.high[other], 0.0F});
    return gap + (axis == 0 ? 8.0F : 0.02F) * aside + 0.001F * std::abs(to.low[other] - from.low[other]);
}

// The widgets of one window come before those around it, so that a list is walked to its end before it is
// left.
const Widget* neighbour(const std::vector<const Widget*>& widgets, const Widget& from, Step step) {
    const bool is_sideways = step == Step::Left || step == Step::Right;
    for (const ImGuiWindow* level = from.window;; level = level->ParentWindow) {
        const Widget* nearest = nullptr;
        float least = 0;
        for (const Widget* widget : widgets) {
            if (!(level == nullptr || is_within(widget->window, level)) ||
                (!widget->is_in_view && widget->window != level))
                continue;
            const bool is_in_line =
                widget->rect.low.y < from.rect.high.y && from.rect.low.y < widget->rect.high.y;
            if (is_sideways && !is_in_line && widget->window == from.window) continue;
            const std::optional<float> distance = distance_toward(from.rect, widget->rect, step);
            if (distance && (nearest == nullptr || *distance < least)) {
                nearest = widget;
                least = *distance;
            }
        }
        if (nearest != nullptr || level == nullptr) return nearest;
    }
}

// Returns false if the window has nothing more to show that way.
bool scroll_page(ImGuiWindow* window, Step step) {
    const float page = 0.6F * window->InnerRect.GetHeight();
    const float goal =
        std::clamp(window->Scroll.y + (step == Step::Down ? page : -page), 0.0F, window->ScrollMax.y);
    if (std::abs(goal - window->Scroll.y) < scaled(12)) return false;
    ImGui::SetScrollY(window, goal);
    return true;
}

} // namespace

Focus& Focus::current() { return *static_cast<Focus*>(ImGui::GetIO().UserData); }

const Widget* Focus::focused() const {
    const auto found = std::ranges::find(widgets_, id_, &Widget::id);
    return id_ == 0 || found == widgets_.end() ? nullptr : &*found;
}

std::string Focus::name() const {
    return has_keys() && is_shown_ && focused() != nullptr ? focused()->name : "";
}

// While a list has dropped down, nothing else can be reached.
std::vector<const Widget*> Focus::reachable(bool has_number_fields) const {
    const auto is_in_popup = [](const Widget& widget) {
        return widget.window != nullptr && (widget.window->Flags & ImGuiWindowFlags_Popup) != 0;
    };
    const bool has_popup = std::ranges::any_of(widgets_, is_in_popup);
    std::vector<const Widget*> found;
    for (const Widget& widget : widgets_)
        if (widget.kind != Kind::Place && (has_number_fields || widget.kind != Kind::NumberField) &&
            is_in_popup(widget) == has_popup)
            found.push_back(&widget);
    return found;
}

// The rows beside the widget are brought into view too, since a long list makes only those that can be seen.
void Focus::go_to(const Widget& widget) {
    id_ = widget.id;
    const float margin =
        std::min(scaled(40), (widget.window->InnerRect.GetHeight() - widget.rect.size().y) / 2 - scaled(8));
    const glm::vec2 around(0, std::max(margin, 0.0F));
    ImGui::ScrollToRect(widget.window,
                        {to_imgui(widget.rect.low - around), to_imgui(widget.rect.high + around)},
                        ImGuiScrollFlags_KeepVisibleEdgeY);
}

void Focus::move(const Widget& from, Step step) {
    const bool seeks_field = step == Step::NextField || step == Step::PreviousField;
    std::vector<const Widget*> widgets = reachable(seeks_field);
    if (seeks_field)
        std::erase_if(widgets, [](const Widget* each) {
            return each->kind != Kind::Field && each->kind != Kind::NumberField;
        });
    if (seeks_field || step == Step::Next || step == Step::Previous) {
        const auto index = static_cast<std::size_t>(std::ranges::find(widgets, &from) - widgets.begin());
        const bool is_onward = step == Step::Next || step == Step::NextField;
        if (widgets.empty()) return;
        go_to(*widgets[(index + (is_onward ? 1 : widgets.size() - 1)) % widgets.size()]);
        if (seeks_field) typing_id_ = id_;
        return;
    }
    const Widget* next = neighbour(widgets, from, step);
    // Text below the last control of a page is scrolled to before the page is left.
    const bool leaves = next == nullptr || !is_within(next->window, from.window);
    if (leaves && (step == Step::Up || step == Step::Down) && scroll_page(from.window, step)) return;
    if (next != nullptr) go_to(*next);
}

// The widgets are still the last frame's, which is what the player saw.
void Focus::begin_frame(const screens::Screen& screen) {
    ImGui::GetIO().UserData = this;
    use_ = {};
    if (const std::optional<Step> step = std::exchange(step_, std::nullopt)) {
        if (step == Step::NextField || step == Step::PreviousField) id_ = ImGui::GetActiveID();
        const Widget* from = focused();
        const bool is_sideways = step == Step::Left || step == Step::Right;
        if (from == nullptr) {
            if (const std::vector<const Widget*> widgets = reachable();
                !widgets.empty() && step != Step::Choose)
                go_to(*widgets.front());
        } else if (step == Step::Choose) {
            use_.is_chosen = true;
        } else if (is_sideways && from->kind == Kind::Slider) {
            use_.nudge = step == Step::Right ? 1 : -1;
        } else {
            move(*from, *step);
        }
        is_shown_ = true;
    }
    const bool is_modal = screen.menu || screen.dialog;
    if (std::exchange(is_modal_, is_modal) != is_modal) id_ = 0;
    if (is_modal || (!screen.panel && !screen.replay_bar)) is_engaged_ = false;
    is_guarded_ = screen.dialog && screen.dialog->waits_for_pause;
    widgets_.clear();
}

Focus::Use Focus::add(std::string name, Kind kind) {
    if ((ImGui::GetItemFlags() & ImGuiItemFlags_Disabled) != 0) return {};
    const Rect rect = last_item_rect();
    const ImGuiID id = ImGui::GetItemID();
    widgets_.push_back({std::move(name), rect, kind,
                        ImGui::IsRectVisible(to_imgui(rect.middle()), to_imgui(rect.middle())), id,
                        ImGui::GetCurrentWindow()});
    if (ImGui::IsItemClicked() && kind != Kind::NumberField) id_ = id;
    if (id != id_ || !has_keys()) return {};
    if (use_.is_chosen && kind == Kind::Field) typing_id_ = id;
    return std::exchange(use_, {});
}

bool Focus::starts_typing(ImGuiID id) { return typing_id_ == id && std::exchange(typing_id_, 0) != 0; }

void Focus::end_frame() {
    const std::vector<const Widget*> widgets = reachable();
    if (!is_modal_) was_on_page_ = false;
    if (!has_keys() || widgets.empty()) return;

    const Widget* now = focused();
    const auto reaches = [&](ImGuiID id) { return std::ranges::count(widgets, id, &Widget::id) > 0; };
    if (!reaches(id_) && (now == nullptr || now->kind != Kind::NumberField)) {
        // A list that drops down takes the focus, and gives it back as it closes.
        const ImGuiID earlier = std::exchange(id_under_popup_, now != nullptr ? id_ : 0);
        // When a page of the menu changes, the focus stays on the page.
        const auto rank = [&](const Widget* widget) {
            return (was_on_page_ && widget->window->ParentWindow == nullptr ? 2 : 0) +
                   (widget->kind == Kind::LitButton ? 0 : 1);
        };
        id_ = std::ranges::min(widgets, {}, rank)->id;
        if (is_guarded_) id_ = 0;
        if (reaches(earlier)) id_ = earlier;
        now = focused();
    }
    was_on_page_ = is_modal_ && now != nullptr && now->window->ParentWindow != nullptr;
    if (now == nullptr || !is_shown_) return;
    ImDrawList& canvas = *ImGui::GetForegroundDrawList();
    const Rect ring = now->rect.grown(scaled(1.5F));
    const Rect clip =
        Rect{to_glm(now->window->OuterRectClipped.Min), to_glm(now->window->OuterRectClipped.Max)}.grown(
            scaled(3));
    canvas.PushClipRect(to_imgui(clip.low), to_imgui(clip.high));
    canvas.AddRect(to_imgui(ring.low), to_imgui(ring.high), text_colour, scaled(8), 0, scaled(2.5F));
    canvas.PopClipRect();
}

} // namespace updraft::ui
