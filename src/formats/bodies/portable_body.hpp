// A body in a form that means the same on anyone's machine.
#pragma once

#include <updraft/body.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace updraft {

// A shipped body's name and flight numbers are portable, since they name no file of the user's.
bool is_portable_body_name(std::string_view name);

// Returns a body's file without the keys that name other files.
std::string portable_body_text(const std::filesystem::path& file);
// Opens no file, and throws InputError if the text names one. `source` is as in BodyDef.
std::shared_ptr<const Body> body_from_portable_text(std::string_view text, const std::string& source);

// Returns the file of a disc that has flight numbers, with its name, mass and colour.
std::string rated_disc_toml(const Body& disc);

} // namespace updraft
