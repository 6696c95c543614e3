// The entry point for libFuzzer. See scripts/fuzz.
#include "fuzz/readers.hpp"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const updraft::test::Scratch scratch;
    static const char* const reader = std::getenv("UPDRAFT_FUZZ_READER");
    updraft::test::feed_reader(reader != nullptr ? reader : "", {reinterpret_cast<const char*>(bytes), size},
                               scratch);
    return 0;
}
