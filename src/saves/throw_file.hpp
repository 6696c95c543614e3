// A saved throw: its flags, its result and its sampled path, so it shows the same after the physics changes.
#pragma once

#include "formats/report.hpp"
#include "lab/logbook.hpp"

namespace updraft::saves {

Json to_json(const lab::KeptThrow& kept);

// If the body's own file has gone, a shipped body of its kind stands in for it in replays.
lab::KeptThrow throw_from(const Json& json);
// Throws InputError, which names the file.
lab::KeptThrow read_throw_file(const std::filesystem::path& file);

} // namespace updraft::saves
