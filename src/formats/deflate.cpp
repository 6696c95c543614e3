#include "formats/deflate.hpp"

#include <stb_image.h>

#include <cstdlib>
#include <memory>
#include <new>

// stb's picture writer exports this, and leaves it out of its header.
extern "C" unsigned char* stbi_zlib_compress(unsigned char* data, int size, int* packed_size, int quality);

namespace updraft {

// stb packs an empty text into a stream that it cannot unpack, so such a text stays empty.
std::string deflated(std::string bytes, int effort) {
    if (bytes.empty()) return bytes;
    int size = 0;
    const std::unique_ptr<unsigned char, decltype(&std::free)> packed(
        stbi_zlib_compress(reinterpret_cast<unsigned char*>(bytes.data()), static_cast<int>(bytes.size()),
                           &size, effort),
        std::free);
    if (!packed) throw std::bad_alloc();
    return {reinterpret_cast<const char*>(packed.get()), static_cast<std::size_t>(size)};
}

std::optional<std::string> inflated(std::string_view packed, int limit_bytes) {
    if (packed.empty()) return "";
    std::string bytes(limit_bytes, '\0');
    const int size =
        stbi_zlib_decode_buffer(bytes.data(), limit_bytes, packed.data(), static_cast<int>(packed.size()));
    if (size < 0) return std::nullopt;
    bytes.resize(size);
    return bytes;
}

} // namespace updraft
