// A throw in which some numbers are spans, FROM:TO or FROM:TO:COUNT, for a sweep or for the solver.
#pragma once

#include "options/throw_description.hpp"

#include <updraft/sweep.hpp>

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace updraft {

enum class Spans { Counted, Open };

struct VariedThrow {
    Throw base;
    std::vector<Variation> variations; // They are in the order of --help, however they were given.
};

// Besides a throw's fields, it has "from-east" and "from-north" for the halves of the place, and "speed-drop"
// and "speed-at", which tie the speed to the launch. Its functions throw FieldError.
class VariedDescription {
public:
    // The text is one value or a span.
    void read(std::string_view name, std::string_view text, Spans spans);
    void set(std::string_view name, double value);
    void vary(std::string_view name, double from, double to, std::size_t count = 1);

    // Each span stands in it as its first value.
    const ThrowDescription& first() const { return first_; }
    // `base` is the throw that was made of `first()`.
    VariedThrow varied(const Throw& base) const;

private:
    void read_number(std::string_view name, std::string_view text, Spans spans);
    std::function<void(Throw&, double)> setter_of(std::string_view name, const Throw& base) const;
    void tie_speed_to_launch(VariedThrow& varied) const;

    ThrowDescription first_;
    std::vector<Variation> spans_; // They have no setters yet.
    std::optional<double> speed_drop_mps_per_deg_;
    std::optional<double> speed_at_deg_;
};

} // namespace updraft
