// A command line's flags as text. Their values are parsed later, where their units are known.
#pragma once

#include "formats/bag_file.hpp"
#include "formats/field_error.hpp"
#include "options/field_values.hpp"

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft {

// Holds the flags that were given. Every error is a FieldError that names the flag.
class Arguments {
public:
    const std::map<std::string, std::string, std::less<>>& all() const { return values_; }
    bool has(std::string_view name) const { return values_.contains(name); }
    std::string text(std::string_view name, std::string_view fallback = {}) const;
    // Returns each value of a flag that may be repeated.
    std::vector<std::string> texts(const std::string& name) const {
        return repeated_.contains(name) ? repeated_.at(name) : std::vector<std::string>();
    }
    std::optional<double> quantity(std::string_view name, const Range& range) const;
    std::optional<std::int64_t> whole(std::string_view name, const Range& range) const;
    // Returns the index of the name that was given, or the value of an enumeration that has that index.
    template <class Value = std::size_t>
    std::optional<Value> choice(std::string_view name, const std::vector<std::string>& names) const {
        if (!has(name)) return std::nullopt;
        return static_cast<Value>(parse_choice(name, text(name), names));
    }
    // Reads two numbers with a separator, as in "10,20" or "1280x720".
    std::optional<glm::dvec2> pair(std::string_view name, char separator, const Range& range) const;

    // Prints a note for each of these flags that was given. The reason follows the words "has no effect".
    void note_ignored(std::initializer_list<std::string_view> names, std::string_view reason) const;

    // Call this once the inputs are read, and before the work. It throws if one of these flags names a place
    // that cannot be written, an input, or the same file as another.
    void check_outputs(std::initializer_list<std::string_view> flags) const;

    void set(std::string_view name, std::string value) { values_[std::string(name)] = std::move(value); }
    void set_all(const std::string& name, std::vector<std::string> values) {
        repeated_[name] = std::move(values);
    }

    mutable std::shared_ptr<const BagDiscs> bag; // This holds the discs of --bag, once they are read.

private:
    std::map<std::string, std::vector<std::string>> repeated_;
    std::map<std::string, std::string, std::less<>> values_;
};

// Prints a warning on standard error. The program goes on.
void print_note(std::string_view note);

} // namespace updraft
