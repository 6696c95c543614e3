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

/// Returns the folder of the shipped bodies, fabrics and worlds. It is `share/updraft/assets` in the tree
/// that holds this library, or `assets` in the folder that the environment variable UPDRAFT_DATA names.
UPDRAFT_API std::filesystem::path asset_folder();

UPDRAFT_API std::vector<std::string> body_names();
UPDRAFT_API std::vector<std::string> fabric_names();
UPDRAFT_API std::vector<std::string> world_names();

// Each loader takes a shipped name or a file's path, and throws InputError with the file, line and cause.

/// `load_body` also takes flight numbers, such as "11/5/-1/3".
UPDRAFT_API std::shared_ptr<const Body> load_body(std::string_view name_or_file);
UPDRAFT_API Fabric load_fabric(std::string_view name_or_file);
/// `load_world` also takes a bare heightmap, and derives the rest. The options override a world file.
UPDRAFT_API std::shared_ptr<const World> load_world(std::string_view name_or_file,
                                                    const HeightmapOptions& options = {});
/// This overload shares the work on a large heightmap among the job system's threads.
UPDRAFT_API std::shared_ptr<const World> load_world(std::string_view name_or_file,
                                                    const HeightmapOptions& options, JobSystem& jobs);

} // namespace updraft
