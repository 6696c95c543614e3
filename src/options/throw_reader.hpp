// Reads many throws from their flags, and loads each body and world only once.
#pragma once

#include "options/throw_flags.hpp"

#include <map>
#include <memory>
#include <string>

namespace updraft {

class ThrowReader {
public:
    static constexpr std::size_t most_bodies = 10000;
    static constexpr std::size_t most_worlds = 8;

    explicit ThrowReader(JobSystem& jobs) : jobs_(jobs) {}

    // Throws InputError. With no world given, it is the one that the flags name.
    Throw read(const Arguments& arguments, std::shared_ptr<const World> world = nullptr);

private:
    JobSystem& jobs_;
    std::map<std::string, std::shared_ptr<const Body>> bodies_;
    std::map<std::string, std::shared_ptr<const World>> worlds_;
};

} // namespace updraft
