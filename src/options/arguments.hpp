// Flags as text. Values are parsed later, where their units are known.

#pragma once

#include <updraft/parameters.hpp>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft {

// The flags that were given. Every error is an InputError that names the flag.
class Arguments {
public:
    Arguments() = default;
    explicit Arguments(std::map<std::string, std::string, std::less<>> values) : values_(std::move(values)) {}

    bool has(std::string_view name) const { return values_.contains(name); }
    std::string text(std::string_view name, std::string_view fallback = {}) const;
    std::optional<double> quantity(std::string_view name, const Range& range) const;
    std::optional<std::int64_t> whole(std::string_view name, const Range& range) const;
    std::optional<std::size_t> choice(std::string_view name, const std::vector<std::string>& names) const;
    // Two numbers with a separator, as in "10,20" or "1280x720".
    std::optional<glm::dvec2> pair(std::string_view name, char separator, const Range& range) const;

    // Runs `use`, and puts the flag's name before any InputError that it throws.
    static void blame(std::string_view name, const std::function<void()>& use);

    void set(std::string_view name, std::string value) { values_[std::string(name)] = std::move(value); }

private:
    std::map<std::string, std::string, std::less<>> values_;
};

// A warning, on standard error. The program goes on.
void print_note(std::string_view note);

} // namespace updraft
