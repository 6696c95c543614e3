// A throw as a link. It names only shipped files, and carries the numbers of any other body.
#pragma once

#include <updraft/heightmap_file.hpp>
#include <updraft/throw.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace updraft {

struct SharedThrow {
    std::string name;
    Throw setup;       // Its surroundings do not count.
    std::string world; // As WorldDef::source, with its options.
    HeightmapOptions world_options;
};

// What follows the address of the game's page. Throws InputError if no link can hold the throw.
std::string link_to(const SharedThrow& shared);

struct ReceivedThrow : SharedThrow {
    std::string body_text; // Of a body that the link carries. Its source is the file that should hold this.
};

// The link is not trusted: this opens only shipped files, writes none, and throws InputError if it is bad.
// A carried body's source is a file in `body_folder`.
ReceivedThrow read_link(std::string_view link, const std::filesystem::path& body_folder);

} // namespace updraft
