#include "formats/to_utf8.hpp"

#include "formats/file_io.hpp"

#include <cstdlib>
#include <memory>

// In bridge.js. The caller frees the answer.
extern "C" char* updraft_decode_text(const char* encoding, const char* bytes, std::size_t size,
                                     std::size_t* decoded_size);

namespace updraft {

// The browser's TextDecoder does not detect, so UTF-16 needs its byte order mark here.
std::string to_utf8(const std::filesystem::path& file, std::string_view bytes) {
    const char* unicode = "utf-8";
    if (bytes.starts_with("\xFF\xFE")) unicode = "utf-16le";
    if (bytes.starts_with("\xFE\xFF")) unicode = "utf-16be";
    for (const char* encoding : {unicode, "windows-1252"}) {
        std::size_t size = 0;
        const std::unique_ptr<char, void (*)(void*)> text(
            updraft_decode_text(encoding, bytes.data(), bytes.size(), &size), std::free);
        if (text) return {text.get(), size};
    }
    throw file_error(file, "cannot be read as text");
}

} // namespace updraft
