#include "formats/file_io.hpp"

#include "core/platform.hpp"
#include "formats/inputs.hpp"

#include <fmt/core.h>
#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <span>
#include <stdexcept>
#include <utility>

namespace updraft {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

// Updraft's files are Unicode or Windows-1252. ICU's first choice will not do, since it goes by language: it
// takes English in UTF-8 for Latin-1, and a column of numbers for Latin-2.
std::string encoding_of(std::string_view bytes) {
    constexpr int noise_confidence = 10;
    // Only files of numbers may be larger, and detection takes a second for each 32 MiB.
    // The line end keeps ICU from taking a last accented letter for UTF-8 that was cut short.
    const std::string sample = std::string(bytes.substr(0, 32 * mebibyte)) + '\n';
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, count))
        if (const std::string_view name = ucsdet_getName(match, &status);
            name.starts_with("UTF") && ucsdet_getConfidence(match, &status) > noise_confidence)
            return std::string(name);
    return "windows-1252";
}

std::string to_utf8(const std::filesystem::path& file, std::string_view bytes) {
    const std::string encoding = encoding_of(bytes);
    std::string text(bytes.size(), '\0');
    UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
    while (status == U_BUFFER_OVERFLOW_ERROR) {
        status = U_ZERO_ERROR;
        text.resize(ucnv_convert("UTF-8", encoding.c_str(), text.data(), static_cast<int>(text.size()),
                                 bytes.data(), static_cast<int>(bytes.size()), &status));
    }
    if (U_FAILURE(status))
        throw file_error(file, fmt::format("cannot be read as text ({})", u_errorName(status)));
    return text;
}

} // namespace

InputError file_error(const std::filesystem::path& file, std::string_view cause, std::size_t line) {
    return InputError(line > 0 ? fmt::format("{}:{}: {}", file.string(), line, cause)
                               : fmt::format("{}: {}", file.string(), cause));
}

std::string read_bytes(const std::filesystem::path& file, std::size_t limit_bytes) {
    const auto too_large = [&] {
        return file_error(file, fmt::format("is larger than the limit of {} MiB", limit_bytes / mebibyte));
    };
    std::error_code unknown;
    if (std::filesystem::is_directory(file, unknown)) throw file_error(file, "is a folder, not a file");
    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw file_error(file, "cannot be opened: " + last_error());

    note_input(file);
    std::string bytes;
    // A pipe has no size, so the limit is checked while reading too.
    if (const auto size = std::filesystem::file_size(file, unknown); !unknown) {
        if (size > limit_bytes) throw too_large();
        bytes.reserve(size);
    }
    std::array<char, 65536> buffer{};
    while (stream.read(buffer.data(), buffer.size()).gcount() > 0) {
        bytes.append(buffer.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > limit_bytes) throw too_large();
    }
    if (stream.bad()) throw file_error(file, "cannot be read: " + last_error());
    return bytes;
}

std::string read_text(const std::filesystem::path& file, std::size_t limit_bytes) {
    std::string text = to_utf8(file, read_bytes(file, limit_bytes));
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t kept = 0;
    for (std::size_t at = text.starts_with(mark) ? mark.size() : 0; at < text.size(); ++at) {
        if (text[at] == '\r' && text[at + 1] == '\n') continue;
        text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(kept);
    return text;
}

std::filesystem::path write_export(std::string_view stem, std::string_view extension,
                                   std::string_view bytes) {
    return write_new_file(platform::documents_folder() / "Updraft", stem, extension, bytes);
}

} // namespace updraft
