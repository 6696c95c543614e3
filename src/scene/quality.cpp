#include "scene/quality.hpp"

#include "formats/text.hpp"

namespace updraft::scene {

Quality quality_of(QualityLevel level) {
    if (level == QualityLevel::Low) return {level, 0, 1, 3.0, 70, 70, 5, 14};
    if (level == QualityLevel::Medium) return {level, 2, 4, 1.5, 500, 35, 3, 26};
    return {level, 4, 16, 0.7, 2000, 14, 1.5, 42};
}

QualityLevel quality_for_renderer(std::string_view renderer) {
    const std::string name = lower_case(renderer);
    const auto is = [&](std::string_view word) { return name.find(word) != std::string::npos; };
    if (is("llvmpipe") || is("softpipe") || is("swrast") || is("swiftshader") || is("software"))
        return QualityLevel::Low;
    return is("nvidia") || is("geforce") || is("radeon rx") || is("radeon pro") || is("apple")
               ? QualityLevel::High
               : QualityLevel::Medium;
}

} // namespace updraft::scene
