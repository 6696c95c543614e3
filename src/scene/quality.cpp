#include "scene/quality.hpp"

#include "formats/text.hpp"

#include <algorithm>

namespace updraft::scene {
namespace {

bool names_any(std::string_view renderer, std::initializer_list<std::string_view> words) {
    const std::string name = lower_case(renderer);
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

} // namespace

Quality quality_of(QualityLevel level) {
    if (level == QualityLevel::Low) return {level, 0, 1, 5.0, 14, 28, 150, 46, 12};
    if (level == QualityLevel::Medium) return {level, 2, 4, 2.0, 5, 500, 100, 22, 26, 1024, 0.35};
    return {level, 4, 16, 1.0, 2.5, 2000, 70, 14, 42, 2048, 0.5};
}

bool is_software(std::string_view renderer) {
    return names_any(renderer, {"llvmpipe", "softpipe", "swrast", "swiftshader", "software"});
}

QualityLevel quality_for_renderer(std::string_view renderer) {
    if (is_software(renderer)) return QualityLevel::Low;
    // Every iPhone is an "Apple GPU", however old, so only a Mac that names its chip starts high.
    return names_any(renderer, {"nvidia", "geforce", "radeon rx", "radeon pro", "apple m"})
               ? QualityLevel::High
               : QualityLevel::Medium;
}

} // namespace updraft::scene
