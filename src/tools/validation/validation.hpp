// Comparisons with measurements and published results. They make docs/validation.md, and tests hold them.
#pragma once

#include "formats/chart.hpp"

#include <updraft/updraft.hpp>

#include <functional>

namespace updraft::validation {

enum class Basis {
    Independent, // Nothing in the model was chosen with this figure in view.
    PartlyFitted,
    Fitted,
};

struct Line {
    std::string what;
    std::string result;
    std::string measured;  // Somebody else's figure, if there is one.
    std::string tolerance; // Ours, if there is one.
    Basis basis;
    std::optional<bool> holds; // Nothing where there is no tolerance, only a comparison.

    Line beside(std::string figure) const;
};

struct Section {
    std::string title;
    std::string method;
    std::vector<Line> lines;
    std::vector<Chart> charts;
    std::string remarks;
};

Section filmed_frisbee();
Section ultimate_forehands();
Section disc_coefficients();
Section filmed_drives();
Section filmed_landings();
Section golf_discs();
Section javelin_tunnel();
Section javelins();
Section javelin_rules();
Section classic_paper();
Section spear_paper();
Section step_size();
Section flags_and_windsock();

struct NamedSection {
    std::string_view name; // Of its picture.
    Section (*make)();
};
const std::vector<NamedSection>& sections();

// A line whose value must lie in the range; either end may be infinite.
Line bounded(std::string what, double value, const Range& target, Basis basis, int decimals = 1);
// A line whose value must be within a range of percentages of a measured one. With none, it only compares.
Line relative(std::string what, double value, double measured, const std::optional<Range>& percent,
              Basis basis, int decimals);
// A line that only compares.
Line compared(std::string what, std::string result, std::string measured, Basis basis);

// The flight up to its first contact, with a point every 50 ms.
Series trace(std::string name, const FlightRecord& flight,
             const std::function<glm::dvec2(const glm::dvec3& from_release_m)>& project);
glm::dvec2 from_above(const glm::dvec3& from_release_m);
glm::dvec2 from_the_side(const glm::dvec3& from_release_m);

// Skips the play on the ground.
FlightResult to_first_contact(const Throw& setup);
// The longest carry over a grid of launch, hyzer and nose.
double longest_carry_m(const Throw& setup);

inline double percent_over(double value, double reference) { return 100 * (value / reference - 1); }

constexpr double unbounded = std::numeric_limits<double>::infinity();

} // namespace updraft::validation
