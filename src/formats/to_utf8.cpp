#include "formats/to_utf8.hpp"

#include "formats/file_io.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <span>

namespace updraft {
namespace {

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

} // namespace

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

} // namespace updraft
