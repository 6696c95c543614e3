// A scored throw as it left the hand, from which a ghost or a replay flies it again.
#pragma once

#include <updraft/throw.hpp>

#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace updraft::match {

struct CodeReader;
struct CodeWriter;

struct RuledThrow {
    struct Thing {
        std::string source; // The source is what `load_body` takes.
        std::string name;
        std::string colour_code;
        double mass_kg = 0;

        // Throws InputError if there is no such body.
        std::shared_ptr<const Body> body() const;
        bool operator==(const Thing&) const = default;
    };

    Thing thing;
    Release release;
    glm::dvec2 from_m{};

    static RuledThrow of(const Throw& setup);
    bool operator==(const RuledThrow&) const = default;
};

using RuledThrows = std::vector<std::optional<RuledThrow>>;

// A code holds hundredths in few bytes. A scored throw is rounded to them before it flies, since among trees
// the last digit can change a flight by metres.
inline double in_hundredths(double value) { return std::round(100 * value) / 100; }
Throw rounded_for_code(Throw setup);

// A throw of a body from the user's own file is left out, since a code is not trusted to name a path.
void write_throws(CodeWriter& writer, const RuledThrows& throws);
// Throws InputError if the bytes are bad.
RuledThrows read_throws(CodeReader& reader, std::size_t count);

} // namespace updraft::match
