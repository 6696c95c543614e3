#include "support/scratch.hpp"

#include "formats/file_io.hpp"

#include <sys/resource.h>

#include <cstdlib>

namespace updraft::test {

Scratch::Scratch() {
    std::string pattern = (std::filesystem::temp_directory_path() / "updraft été XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    folder_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
    write_bytes(path(name), bytes);
    return path(name);
}

void with_file_size_limit(std::size_t size_bytes, const std::function<void()>& work) {
    struct Limit {
        rlimit usual{};
        ~Limit() { setrlimit(RLIMIT_FSIZE, &usual); }
    } limit;
    getrlimit(RLIMIT_FSIZE, &limit.usual);
    const rlimit tight{size_bytes, limit.usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    work();
}

std::string contents(const std::filesystem::path& file) { return read_bytes(file, 256 * mebibyte); }

std::string replaced(std::string text, std::string_view old_text, std::string_view new_text) {
    std::size_t at = text.find(old_text);
    if (at == std::string::npos) throw std::logic_error("nothing to replace: " + std::string(old_text));
    for (; at != std::string::npos; at = text.find(old_text, at + new_text.size()))
        text.replace(at, old_text.size(), new_text);
    return text;
}

} // namespace updraft::test
