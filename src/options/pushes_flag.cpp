#include "options/pushes_flag.hpp"

#include "formats/bodies/portable_body.hpp"
#include "formats/link_code.hpp"
#include "formats/push_code.hpp"

#include <updraft/error.hpp>

#include <algorithm>
#include <string>

namespace updraft {
namespace {

// Pushes would strike a changed throw in thin air, so the flag's value starts with a checksum of the throw.
// Files are left out of that, since they may move.
std::string throw_stamp(const Throw& setup) {
    FlagWords words = throw_words(setup, "", {});
    if (!is_portable_body_name(setup.body->def().source))
        std::erase_if(words, [](const auto& word) { return word.first == "body"; });
    std::ranges::sort(words);
    return checksum_of(throw_command_line(words)) + ".";
}

} // namespace

FlagWords with_pushes(FlagWords words, const Throw& setup, std::span<const Push> pushes) {
    if (!pushes.empty())
        words.emplace_back(pushes_flag.name, throw_stamp(setup) + push_code(pushes, *setup.body));
    return words;
}

std::vector<Push> read_pushes(const Arguments& arguments, const Throw& setup) {
    std::vector<Push> pushes;
    if (!arguments.has(pushes_flag.name)) return pushes;
    Arguments::blame(pushes_flag.name, [&] {
        const std::string text = arguments.text(pushes_flag.name);
        const std::string stamp = throw_stamp(setup);
        if (!text.starts_with(stamp))
            throw InputError("they are of another throw; leave them out to fly this one with no cloth");
        pushes = read_push_code(text.substr(stamp.size()), *setup.body);
    });
    return pushes;
}

} // namespace updraft
