#pragma once

#include "formats/maps/gdal_module.hpp"

namespace updraft {

// Loads the module the first time. False if it or GDAL is not installed, as in a browser.
bool has_gdal();

// Checks that the file is there, and calls `use` on a thread that can reach no network, and none of the
// user's files but that one and its sidecars. Throws InputError, which names the file, if that fails or there
// is no GDAL.
void with_gdal(const std::filesystem::path& file, const std::function<void(const GdalModule&)>& use);

} // namespace updraft
