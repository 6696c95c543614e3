// The bytes of a round's code.
#pragma once

#include "formats/text.hpp"

#include <updraft/error.hpp>

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

namespace updraft::match {

// Numbers are LEB128, so that the small ones of a round take a byte each.
struct CodeWriter {
    std::string bytes;

    void number(std::uint64_t value) {
        for (; value > 127; value >>= 7U) bytes += static_cast<char>(128U | (value & 127U));
        bytes += static_cast<char>(value);
    }
    void steps(double value, double step) {
        number(2 * std::llround(std::abs(value) / step) + (value < 0 ? 1 : 0));
    }
    void words(const std::string& text) {
        number(text.size());
        bytes += text;
    }
};

// Each function throws InputError if the bytes hold no such thing.
struct CodeReader {
    std::string_view bytes;

    std::uint64_t number(std::uint64_t most) {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 42 && !bytes.empty(); shift += 7) {
            const auto byte = static_cast<unsigned char>(bytes.front());
            bytes.remove_prefix(1);
            value |= std::uint64_t{byte & 127U} << shift;
            if (byte < 128 && value <= most) return value;
            if (byte < 128) break;
        }
        throw InputError("it holds no round");
    }
    double steps(double step) {
        const std::uint64_t value = number(1U << 24U);
        return static_cast<double>(value >> 1U) * (value % 2 == 0 ? step : -step);
    }
    std::string text() {
        const std::size_t size = number(bytes.empty() ? 0 : bytes.size() - 1);
        std::string taken(bytes.substr(0, size));
        bytes.remove_prefix(taken.size());
        return taken;
    }
    std::string words() { return one_short_line(text()); }
};

} // namespace updraft::match
