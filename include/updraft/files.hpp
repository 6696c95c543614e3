#pragma once

#include <updraft/body.hpp>
#include <updraft/export.hpp>
#include <updraft/heightmap_file.hpp>
#include <updraft/jobs.hpp>
#include <updraft/world.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {

/// The folder of shipped bodies, fabrics and worlds: `share/updraft/assets` in the tree that holds this
/// library, unless the environment variable UPDRAFT_DATA names another in place of `share/updraft`.
UPDRAFT_API std::filesystem::path asset_folder();

UPDRAFT_API std::vector<std::string> body_names();
UPDRAFT_API std::vector<std::string> fabric_names();
UPDRAFT_API std::vector<std::string> world_names();

// Each loader takes a shipped name or a file's path, and throws InputError with the file, line and cause.

/// Also takes flight numbers, such as "11/5/-1/3".
UPDRAFT_API std::shared_ptr<const Body> load_body(std::string_view name_or_file);
UPDRAFT_API Fabric load_fabric(std::string_view name_or_file);
/// Also takes a bare heightmap, and derives the rest. The options win over a world file.
UPDRAFT_API std::shared_ptr<const World> load_world(std::string_view name_or_file,
                                                    const HeightmapOptions& options = {});
/// The same, with the work on a large heightmap shared among your threads.
UPDRAFT_API std::shared_ptr<const World> load_world(std::string_view name_or_file,
                                                    const HeightmapOptions& options, JobSystem& jobs);

} // namespace updraft
