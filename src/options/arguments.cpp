#include "options/arguments.hpp"

#include "formats/quantity.hpp"
#include "formats/text.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>

#include <cmath>
#include <functional>

namespace updraft {
namespace {

std::string dashed(std::string_view name) { return fmt::format("--{}", name); }

} // namespace

std::string Arguments::text(std::string_view name, std::string_view fallback) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::string(fallback) : found->second;
}

std::optional<double> Arguments::quantity(std::string_view name, const Range& range) const {
    if (!has(name)) return std::nullopt;
    return parse_quantity(text(name), range, dashed(name));
}

std::optional<std::int64_t> Arguments::whole(std::string_view name, const Range& range) const {
    const std::optional<double> value = quantity(name, range);
    if (!value) return std::nullopt;
    if (*value != std::floor(*value))
        throw InputError(fmt::format("--{} must be a whole number, not {}", name, *value));
    return static_cast<std::int64_t>(*value);
}

std::optional<std::size_t> Arguments::choice(std::string_view name,
                                             const std::vector<std::string>& names) const {
    std::optional<std::size_t> index;
    if (has(name)) blame(name, [&] { index = choose(name, text(name), names); });
    return index;
}

std::optional<glm::dvec2> Arguments::pair(std::string_view name, char separator, const Range& range) const {
    if (!has(name)) return std::nullopt;
    const std::string both = lower_case(text(name));
    const std::vector<std::string_view> halves = split(both, separator);
    if (halves.size() != 2)
        throw InputError(fmt::format("--{} must be two numbers with '{}' between them, not '{}'", name,
                                     separator, text(name)));
    return glm::dvec2{parse_quantity(halves[0], range, dashed(name)),
                      parse_quantity(halves[1], range, dashed(name))};
}

void Arguments::blame(std::string_view name, const std::function<void()>& use) {
    try {
        use();
    } catch (const InputError& fault) {
        throw InputError(fmt::format("--{}: {}", name, fault.what()));
    }
}

void print_note(std::string_view note) { fmt::print(stderr, "note: {}\n", note); }

} // namespace updraft
