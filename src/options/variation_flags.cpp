#include "options/variation_flags.hpp"

#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "options/throw_flags.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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
        const std::lock_guard lock(made->mutex);
        if (made->bodies.size() > 1024)
            std::erase_if(made->bodies, [](const auto& entry) { return entry.second.use_count() == 1; });
        std::shared_ptr<const Body>& weighed = made->bodies[mass_kg];
        if (!weighed) weighed = with_mass(*body, mass_kg);
        setup.body = weighed;
    };
}

class SpanReader {
public:
    SpanReader(Arguments arguments, Spans spans) : plain_(std::move(arguments)), spans_(spans) {}

    VariedThrow read(const std::function<Throw(const Arguments&)>& read_base) {
        take_flag("mass", body_mass_range, {});
        for (const Parameter& entry : parameters())
            take_flag(entry.name, entry.range, vary(entry.name, entry.range.min, entry.range.min).set);
        take_flag("seed", seed_range, [](Throw& setup, double seed) {
            setup.air.seed = static_cast<std::uint32_t>(std::llround(seed));
        });
        take_weather();
        take_place();
        const Throw base = read_base(plain_);
        for (Variation& variation : variations_) {
            if (variation.name == "mass") variation.set = mass_setter(base.body);
            if (variation.name == "speed" && !plain_.has("spin") && !plain_.has("preset"))
                variation = vary_speed_with_spin(variation.from, variation.to, variation.count);
        }
        take_speed_drop(base);
        return {base, variations_};
    }

private:
    using Setter = std::function<void(Throw&, double)>;

    // Returns the text of the span's first value, or all of the text if it is no span.
    std::string take(std::string_view flag, std::string_view name, const std::string& text,
                     const Range& range, Setter set) {
        const std::vector<std::string_view> parts = split(text, ':');
        if (parts.size() == 1) return text;
        if (parts.size() != (spans_ == Spans::Counted ? 3 : 2))
            throw InputError(fmt::format("--{} must be one number or {}, not '{}'", flag,
                                         spans_ == Spans::Counted ? "FROM:TO:COUNT" : "FROM:TO", text));
        const std::string what = fmt::format("--{}", flag);
        std::string first = with_unit_of(parts[0], parts[1]);
        const double from = parse_quantity(first, range, what);
        const double to = parse_quantity(with_unit_of(parts[1], parts[0]), range, what);
        const double count =
            parts.size() < 3 ? 1
                             : parse_quantity(parts[2], {1, Sweep::most_throws, ""}, "the count of " + what);
        if (count != std::floor(count))
            throw InputError(fmt::format("the count of {} must be a whole number, not {}", what, count));
        if (name == "seed" && count > 1 && std::fmod(to - from, count - 1) != 0)
            throw InputError("--seed must step by whole numbers, as in 1:10:10");
        variations_.push_back({std::string(name), from, to, std::move(set), static_cast<std::size_t>(count)});
        return first;
    }

    void take_flag(std::string_view name, const Range& range, Setter set) {
        if (plain_.has(name)) plain_.set(name, take(name, name, plain_.text(name), range, std::move(set)));
    }

    // Both set the density: the altitude first, and then the temperature scales it.
    void take_weather() {
        const std::size_t before = variations_.size();
        const bool has_temperature = plain_.has("temperature");
        take_flag("altitude", altitude_range, {});
        const bool altitude_varies = variations_.size() > before;
        const double altitude_m = plain_.quantity("altitude", altitude_range).value_or(0);
        take_flag("temperature", temperature_range, {});
        const double first_c = plain_.quantity("temperature", temperature_range).value_or(0);
        for (Variation& variation : std::span(variations_).subspan(before)) {
            if (variation.name == "altitude")
                variation.set = [=](Throw& setup, double height_m) {
                    setup.air.density_kgm3 = air_density_kgm3(
                        height_m, has_temperature ? first_c : standard_temperature_c(height_m));
                };
            else
                variation.set = [=](Throw& setup, double temperature_c) {
                    const double scale =
                        altitude_varies ? setup.air.density_kgm3 / air_density_kgm3(altitude_m, first_c) : 1;
                    setup.air.density_kgm3 = scale * air_density_kgm3(altitude_m, temperature_c);
                };
        }
    }

    void take_speed_drop(const Throw& base) {
        const std::optional<double> mps_per_deg = plain_.quantity("speed-drop", SpeedDrop::rate_range);
        const std::optional<double> at_deg = plain_.quantity("speed-at", SpeedDrop::launch_range);
        if (!mps_per_deg) {
            if (at_deg) throw InputError("--speed-at needs --speed-drop");
            return;
        }
        const auto launch = std::ranges::find(variations_, "launch", &Variation::name);
        if (launch == variations_.end() || std::ranges::count(variations_, "speed", &Variation::name) > 0)
            throw InputError(
                "--speed-drop ties the speed to the launch, so give one --speed and a span of --launch");
        const SpeedDrop drop{base.release.speed_mps, at_deg.value_or(base.body->def().release.launch_deg),
                             *mps_per_deg};
        *launch = vary_launch_with_speed(launch->from, launch->to, drop, launch->count);
    }

    void take_place() {
        const std::string text = plain_.text("from");
        const std::vector<std::string_view> halves = split(text, ',');
        if (halves.size() != 2) return;
        const std::string east = take("from", "from-east", std::string(halves[0]), place_range,
                                      [](Throw& setup, double east_m) { setup.from_m.x = east_m; });
        const std::string north = take("from", "from-north", std::string(halves[1]), place_range,
                                       [](Throw& setup, double north_m) { setup.from_m.y = north_m; });
        plain_.set("from", east + "," + north);
    }

    Arguments plain_;
    Spans spans_;
    std::vector<Variation> variations_;
};

} // namespace

std::vector<Flag> varied_throw_flags() {
    return throw_flags() +
           std::vector<Flag>{
               {"speed-drop", "m/s", "Speed lost for each degree more of launch; try 0.13 for a javelin"},
               {"speed-at", "deg", "The launch at which --speed holds; default the body's own"}};
}

VariedThrow read_varied_throw(const Arguments& arguments, Spans spans, JobSystem& jobs) {
    return read_varied_throw(arguments, spans,
                             [&](const Arguments& plain) { return read_throw(plain, jobs, &arguments); });
}

VariedThrow read_varied_throw(const Arguments& arguments, Spans spans,
                              const std::function<Throw(const Arguments&)>& read_base) {
    return SpanReader(arguments, spans).read(read_base);
}

} // namespace updraft
