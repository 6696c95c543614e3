#include "options/varied_throw.hpp"

#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "options/field_values.hpp"
#include "options/throw_fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace updraft {
namespace {

// In "40:60mph" the unit is meant for both ends.
std::string with_unit_of(std::string_view number, std::string_view other) {
    if (!parse_number(number)) return std::string(number);
    return fmt::format("{}{}", number, other.substr(other.find_last_of("0123456789") + 1));
}

// Lanes are shared by throws of one body, so each mass is made once while it is in use.
std::function<void(Throw&, double)> mass_setter(const std::shared_ptr<const Body>& body) {
    struct Made {
        std::mutex mutex;
        std::map<double, std::shared_ptr<const Body>> bodies;
    };
    return [body, made = std::make_shared<Made>()](Throw& setup, double mass_kg) {
        if (setup.body->mass().mass_kg == mass_kg) return;
        const std::scoped_lock lock(made->mutex);
        if (made->bodies.size() > 1024)
            std::erase_if(made->bodies, [](const auto& entry) { return entry.second.use_count() == 1; });
        std::shared_ptr<const Body>& weighed = made->bodies[mass_kg];
        if (!weighed) weighed = with_mass(*body, mass_kg);
        setup.body = weighed;
    };
}

// These fields may be spans. They are in the order of --help, and the altitude must precede the temperature.
std::vector<std::string_view> variable_fields() {
    std::vector<std::string_view> names{"mass"};
    for (const Parameter& entry : parameters()) names.push_back(entry.name);
    names.insert(names.end(), {"seed", "altitude", "temperature", "from-east", "from-north"});
    return names;
}

bool can_vary(std::string_view name) { return std::ranges::count(variable_fields(), name) > 0; }

// Returns the field that a message names. The user knows each half of the place as "from".
std::string_view whole_field(std::string_view name) { return name.starts_with("from-") ? "from" : name; }

std::optional<Range> number_range(std::string_view name) {
    if (name.starts_with("from-")) return place_range;
    if (name == "speed-drop") return SpeedDrop::rate_range;
    if (name == "speed-at") return SpeedDrop::launch_range;
    return field_range(name);
}

std::size_t span_count(std::string_view name, std::string_view text) {
    return with_error_prefix({"the count of "}, [&] {
        return static_cast<std::size_t>(
            checked_whole(name, parse_field(name, text, {1, Sweep::most_throws, ""})));
    });
}

} // namespace

void VariedDescription::read(std::string_view name, std::string_view text, Spans spans) {
    if (const std::vector<std::string_view> halves = split(text, ','); name == "from" && halves.size() == 2) {
        read_number("from-east", halves[0], spans);
        read_number("from-north", halves[1], spans);
    } else if (number_range(name)) {
        read_number(name, text, spans);
    } else {
        read_field(first_, name, text);
    }
}

void VariedDescription::read_number(std::string_view name, std::string_view text, Spans spans) {
    const std::string_view shown = whole_field(name);
    const Range range = number_range(name).value();
    const std::vector<std::string_view> parts = split(text, ':');
    if (parts.size() == 1 || !can_vary(name)) {
        set(name, parse_field(shown, text, range));
        return;
    }
    if (parts.size() != (spans == Spans::Counted ? 3 : 2))
        throw FieldError(
            {field(shown), fmt::format(" must be one number or {}, not '{}'",
                                       spans == Spans::Counted ? "FROM:TO:COUNT" : "FROM:TO", text)});
    const double from = parse_field(shown, with_unit_of(parts[0], parts[1]), range);
    const double to = parse_field(shown, with_unit_of(parts[1], parts[0]), range);
    vary(name, from, to, parts.size() < 3 ? 1 : span_count(shown, parts[2]));
}

void VariedDescription::set(std::string_view name, double value) {
    if (const std::optional<Range> range = number_range(name))
        checked_number(whole_field(name), value, *range);
    const glm::dvec2 from_m = first_.from_m.value_or(glm::dvec2(0));
    if (name == "from-east")
        first_.from_m = {value, from_m.y};
    else if (name == "from-north")
        first_.from_m = {from_m.x, value};
    else if (name == "speed-drop")
        speed_drop_mps_per_deg_ = value;
    else if (name == "speed-at")
        speed_at_deg_ = value;
    else
        set_number(first_, name, value);
}

void VariedDescription::vary(std::string_view name, double from, double to, std::size_t count) {
    if (!can_vary(name)) throw FieldError({field(name), " cannot vary"});
    set(name, from);
    checked_number(whole_field(name), to, number_range(name).value());
    if (name == "seed" && count > 1 && std::fmod(to - from, static_cast<double>(count - 1)) != 0)
        throw FieldError({field(name), " must step by whole numbers, as in 1:10:10"});
    spans_.push_back({std::string(name), from, to, {}, count});
}

VariedThrow VariedDescription::varied(const Throw& base) const {
    VariedThrow varied{base, {}};
    for (const std::string_view name : variable_fields()) {
        const auto span = std::ranges::find(spans_, name, &Variation::name);
        if (span == spans_.end()) continue;
        if (name == "speed" && !first_.numbers["spin"] && !first_.preset)
            varied.variations.push_back(vary_speed_with_spin(span->from, span->to, span->count));
        else
            varied.variations.emplace_back(*span).set = setter_of(name, base);
    }
    tie_speed_to_launch(varied);
    return varied;
}

std::function<void(Throw&, double)> VariedDescription::setter_of(std::string_view name,
                                                                 const Throw& base) const {
    if (name == "mass") return mass_setter(base.body);
    if (name == "from-east") return [](Throw& setup, double east_m) { setup.from_m.x = east_m; };
    if (name == "from-north") return [](Throw& setup, double north_m) { setup.from_m.y = north_m; };
    if (name == "seed")
        return [](Throw& setup, double seed) {
            setup.air.seed = static_cast<std::uint32_t>(std::llround(seed));
        };
    // Both of these set the density: the altitude first, and then the temperature scales it.
    if (name == "altitude")
        return [first_c = first_.temperature_c](Throw& setup, double height_m) {
            setup.air.density_kgm3 =
                air_density_kgm3(height_m, first_c.value_or(standard_temperature_c(height_m)));
        };
    if (name == "temperature")
        return [altitude_m = first_.altitude_m.value_or(0), first_c = first_.temperature_c.value_or(0),
                altitude_varies = std::ranges::count(spans_, "altitude", &Variation::name) >
                                  0](Throw& setup, double temperature_c) {
            const double scale =
                altitude_varies ? setup.air.density_kgm3 / air_density_kgm3(altitude_m, first_c) : 1;
            setup.air.density_kgm3 = scale * air_density_kgm3(altitude_m, temperature_c);
        };
    return [member = parameter(name).field](Throw& setup, double value) { member(setup) = value; };
}

void VariedDescription::tie_speed_to_launch(VariedThrow& varied) const {
    if (!speed_drop_mps_per_deg_) {
        if (speed_at_deg_) throw FieldError({field("speed-at"), " needs ", field("speed-drop")});
        return;
    }
    const auto launch = std::ranges::find(varied.variations, "launch", &Variation::name);
    if (launch == varied.variations.end() || std::ranges::count(spans_, "speed", &Variation::name) > 0)
        throw FieldError({field("speed-drop"), " ties the speed to the launch, so give one ", field("speed"),
                          " and a span of ", field("launch")});
    const SpeedDrop drop{varied.base.release.speed_mps,
                         speed_at_deg_.value_or(varied.base.body->def().release.launch_deg),
                         *speed_drop_mps_per_deg_};
    *launch = vary_launch_with_speed(launch->from, launch->to, drop, launch->count);
}

} // namespace updraft
