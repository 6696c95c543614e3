#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace updraft {

// Returns the FNV-1a hash. It catches bytes that were cut off or mistyped, but not a forgery.
inline std::uint32_t checksum(std::span<const std::byte> bytes) {
    std::uint32_t hash = 2166136261U;
    for (const std::byte byte : bytes) hash = (hash ^ std::to_integer<std::uint32_t>(byte)) * 16777619U;
    return hash;
}

} // namespace updraft
