#include "formats/file_io.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace updraft::test {
namespace {

std::string read_back(const std::string& bytes) {
    const Scratch scratch;
    return read_text(scratch.write("text", bytes), mebibyte);
}

std::string bytes_of(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text)
        for (const int shift : {big_endian ? 8 : 0, big_endian ? 0 : 8})
            bytes += static_cast<char>(unit >> shift);
    return bytes;
}

TEST_CASE("One accent or apostrophe is read right after prose or after many numbers") {
    std::string numbers;
    for (int row = 0; row < 3000; ++row) numbers += "20,900,12,name\n";
    const std::string before = GENERATE_COPY(
        std::string(), numbers,
        std::string("# This is the course that we play in the park, and it is the best in the town.\n"));
    const auto [windows, utf8] =
        GENERATE(std::pair{"Sam\x92s", "Sam’s"}, std::pair{"Caf\xE9", "Café"},
                 std::pair{"\xC5s \xF8", "Ås ø"}, std::pair{"5\xB0 \x96 \x80", "5° – €"});
    CAPTURE(before.size(), utf8);
    CHECK(read_back(before + windows).substr(before.size()) == utf8);
    CHECK(read_back(before + utf8).substr(before.size()) == utf8);
}

TEST_CASE("UTF-16 is read in either order with or without its mark") {
    const bool big_endian = GENERATE(false, true);
    const std::u16string mark = GENERATE(std::u16string(), std::u16string(u"\uFEFF"));
    CHECK(read_back(bytes_of(mark + u"name\r\nSam’s 🥏", big_endian)) == "name\nSam’s 🥏");
    CHECK(read_back(bytes_of(mark + u"a=1", big_endian)) == "a=1");
}

TEST_CASE("Damaged text is still valid UTF-8") {
    CHECK(read_back("\xEF\xBB\xBFÅs Caf\xE9") == "Ås Café");
    CHECK(read_back("\xC0\xAF") == "À¯");
    CHECK(read_back("\xED\xA0\x80\x9F") == "í\u00A0€Ÿ");
    CHECK(read_back(bytes_of(u"a\xD800z", false)) == "a\uFFFDz");
}

TEST_CASE("An empty file and a single letter are text") {
    CHECK(read_back("").empty());
    CHECK(read_back("a") == "a");
}

} // namespace

} // namespace updraft::test
