// What someone has said about a throw. Flags, links, saved files, a sheet's rows and Python's keywords are
// all read into this struct, and written from it.
#pragma once

#include "formats/bag_file.hpp"
#include "formats/field_error.hpp"

#include <updraft/files.hpp>
#include <updraft/parameters.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {

enum class ThrowingHand { Right, Left };

// One value for each entry of `parameters()`, such as the speed or the wind, in that entry's unit.
class ThrowNumbers {
public:
    std::optional<double>& operator[](const Parameter& entry) { return values_[index_of(entry)]; }
    const std::optional<double>& operator[](const Parameter& entry) const { return values_[index_of(entry)]; }
    std::optional<double>& operator[](std::string_view name) { return (*this)[parameter(name)]; }
    const std::optional<double>& operator[](std::string_view name) const { return (*this)[parameter(name)]; }

private:
    static std::size_t index_of(const Parameter& entry) { return &entry - parameters().data(); }

    std::vector<std::optional<double>> values_ = std::vector<std::optional<double>>(parameters().size());
};

// A field with no value was left out, and gets its default when the throw is made.
struct ThrowDescription {
    std::optional<std::string> body; // The body is named as `load_body` takes it.
    std::optional<double> mass_kg;
    std::optional<std::string> preset;
    std::optional<Style> style;
    std::optional<ThrowingHand> hand; // It counts only if there is no style.
    ThrowNumbers numbers;
    std::optional<std::uint32_t> seed;
    std::optional<double> altitude_m;
    std::optional<double> temperature_c;
    std::optional<glm::dvec2> from_m;
    std::optional<std::string> world; // The world is named as `load_world` takes it.
    HeightmapOptions world_options;
    std::shared_ptr<const BagDiscs> bag; // The body may name one of these discs. The bag is no field itself.
};

// The functions that make something of a description throw FieldError.

// `own`, if there is one, stands in place of the body that is named.
std::shared_ptr<const Body> make_body(const ThrowDescription& given,
                                      std::shared_ptr<const Body> own = nullptr);
// Returns the world that is named, or else the one that the course was made for, or else `fallback`.
std::string chosen_world(const ThrowDescription& given, std::string_view fallback);
// The world's notes name fields in that wording.
std::shared_ptr<const World> make_world(const ThrowDescription& given, std::string_view fallback,
                                        Wording wording, JobSystem& jobs);
Air make_air(const ThrowDescription& given, const Air& base);
// The body and the world are made apart, since many throws can share them. The world may be null.
Throw make_throw(const ThrowDescription& given, std::shared_ptr<const Body> body,
                 const std::shared_ptr<const World>& world);

// Gives every field that applies to the body. The world is named as WorldDef::source names it.
ThrowDescription describe_throw(const Throw& setup, const std::string& world,
                                const HeightmapOptions& options);
// Leaves out each field of what `describe_throw` gave that says no more than its default.
ThrowDescription without_defaults(ThrowDescription whole);

std::vector<std::string> preset_names(const Body& body);

} // namespace updraft
