#include "options/throw_reader.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace updraft {
namespace {

template <class Loaded, class Load>
Loaded load_once(std::map<std::string, Loaded>& known, std::size_t most, const Arguments& arguments,
                 const std::vector<Flag>& flags, const Load& load) {
    std::string key;
    for (const Flag& flag : flags) key += arguments.text(flag.name) + '\n';
    if (const auto found = known.find(key); found != known.end()) return found->second;
    if (known.size() == most)
        throw InputError(
            fmt::format("--{}: one file may use at most {} different ones", flags.front().name, most));
    return known.emplace(key, load()).first->second;
}

} // namespace

Throw ThrowReader::read(const Arguments& arguments, std::shared_ptr<const World> world) {
    if (!world)
        world = load_once(worlds_, most_worlds, arguments, world_flags(),
                          [&] { return read_world(arguments, "flat", jobs_); });
    return read_throw(
        arguments,
        load_once(bodies_, most_bodies, arguments, body_flags(), [&] { return read_body(arguments); }),
        world);
}

} // namespace updraft
