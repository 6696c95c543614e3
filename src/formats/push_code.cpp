// A code is base64url of Exp-Golomb numbers, which spend few bits on small values. The first counts the
// pushes. Each push is then the steps skipped before it, and how its six parts differ from the last one's.
#include "formats/push_code.hpp"

#include "formats/base64.hpp"

#include <updraft/error.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

namespace updraft {
namespace {

using PushParts = std::array<std::int64_t, 6>;

// Returns the impulse and the angular impulse that one unit of a part stands for.
std::pair<double, double> push_units(const Body& body) {
    constexpr double speed_step_mps = 0.004;
    constexpr double turning_step_radps = 0.004;
    return {speed_step_mps * body.mass().mass_kg, turning_step_radps * body.mass().transverse_inertia_kgm2};
}

PushParts parts_of(const Push& push, const Body& body) {
    const auto [unit_ns, unit_nms] = push_units(body);
    PushParts parts{};
    for (int axis = 0; axis < 3; ++axis) {
        parts.at(axis) = std::llround(push.impulse_ns[axis] / unit_ns);
        parts.at(axis + 3) = std::llround(push.angular_impulse_nms[axis] / unit_nms);
    }
    return parts;
}

Push push_of(std::int64_t step, const PushParts& parts, const Body& body) {
    const auto [unit_ns, unit_nms] = push_units(body);
    return {step, glm::dvec3(parts[0], parts[1], parts[2]) * unit_ns,
            glm::dvec3(parts[3], parts[4], parts[5]) * unit_nms};
}

class GolombWriter {
public:
    void whole(std::int64_t number) {
        const auto bits = static_cast<std::uint64_t>(number + 1);
        const int last = 63 - std::countl_zero(bits);
        for (int zeros = 0; zeros < last; ++zeros) put(false);
        for (int place = last; place >= 0; --place) put((bits >> place & 1) != 0);
    }
    void with_sign(std::int64_t number) { whole(number > 0 ? 2 * number - 1 : -2 * number); }
    const std::string& bytes() const { return bytes_; }

private:
    void put(bool bit) {
        if (count_ % 8 == 0) bytes_ += '\0';
        if (bit) bytes_.back() = static_cast<char>(bytes_.back() | 1 << count_ % 8);
        ++count_;
    }

    std::string bytes_;
    std::size_t count_ = 0;
};

class GolombReader {
public:
    explicit GolombReader(std::string bytes) : bytes_(std::move(bytes)) {}

    std::int64_t whole() {
        constexpr int most_zeros = 31;
        int zeros = 0;
        while (!take())
            if (++zeros > most_zeros) refuse();
        std::int64_t bits = 1;
        for (; zeros > 0; --zeros) bits = 2 * bits + (take() ? 1 : 0);
        return bits - 1;
    }
    std::int64_t with_sign() {
        const std::int64_t number = whole();
        return number % 2 == 1 ? (number + 1) / 2 : -number / 2;
    }

private:
    [[noreturn]] static void refuse() { throw InputError("the code of the pushes is cut off or damaged"); }

    bool take() {
        if (count_ == 8 * bytes_.size()) refuse();
        const std::size_t at = count_++;
        return (static_cast<unsigned char>(bytes_[at / 8]) >> at % 8 & 1) != 0;
    }

    std::string bytes_;
    std::size_t count_ = 0;
};

} // namespace

Push codable(const Push& push, const Body& body) { return push_of(push.step, parts_of(push, body), body); }

std::string push_code(std::span<const Push> pushes, const Body& body) {
    if (pushes.empty()) return "";
    GolombWriter writer;
    writer.whole(std::ssize(pushes));
    std::int64_t last_step = -1;
    PushParts last{};
    for (const Push& push : pushes) {
        writer.whole(push.step - std::exchange(last_step, push.step) - 1);
        const PushParts parts = parts_of(push, body);
        for (std::size_t i = 0; i < parts.size(); ++i) writer.with_sign(parts.at(i) - last.at(i));
        last = parts;
    }
    return to_base64url(writer.bytes());
}

std::vector<Push> read_push_code(std::string_view code, const Body& body) {
    if (code.empty()) return {};
    GolombReader reader(from_base64url(code).value_or(""));
    std::vector<Push> pushes;
    std::int64_t step = -1;
    PushParts parts{};
    for (std::int64_t left = reader.whole(); left > 0; --left) {
        step += reader.whole() + 1;
        for (std::int64_t& part : parts) part += reader.with_sign();
        pushes.push_back(push_of(step, parts, body));
    }
    return pushes;
}

} // namespace updraft
