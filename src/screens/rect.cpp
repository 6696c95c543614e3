#include "screens/rect.hpp"

#include <algorithm>
#include <vector>

namespace updraft::screens {
namespace {

float worth_of(const Rect& free, const Rect& whole) {
    const glm::vec2 size = free.size();
    const float useful_area = std::min(size.x, 2 * size.y) * std::min(size.y, 2 * size.x);
    return free.holds(whole.middle()) ? 1.5F * useful_area : useful_area;
}

} // namespace

// Each side of the answer lies on a side of `whole` or of a taken rectangle, and there are few of those.
Rect best_free_rect(const Rect& whole, std::span<const Rect> taken) {
    std::vector<Rect> from_top(taken.begin(), taken.end());
    std::ranges::sort(from_top, {}, [](const Rect& rect) { return rect.low.y; });
    from_top.push_back({{whole.low.x, whole.high.y}, whole.high});
    std::vector lefts{whole.low.x};
    std::vector rights{whole.high.x};
    for (const Rect& rect : taken) {
        lefts.push_back(std::max(rect.high.x, whole.low.x));
        rights.push_back(std::min(rect.low.x, whole.high.x));
    }
    Rect best{whole.middle(), whole.middle()};
    for (const float left : lefts)
        for (const float right : rights) {
            float top = whole.low.y;
            for (const Rect& rect : from_top) {
                if (left >= right || rect.high.x <= left || rect.low.x >= right) continue;
                const Rect free{{left, top}, {right, std::min(rect.low.y, whole.high.y)}};
                if (free.high.y > top && worth_of(free, whole) > worth_of(best, whole)) best = free;
                top = std::max(top, rect.high.y);
            }
        }
    return best;
}

} // namespace updraft::screens
