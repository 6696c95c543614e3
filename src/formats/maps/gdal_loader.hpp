#pragma once

#include "formats/maps/gdal_module.hpp"

namespace updraft {

// Loads the module the first time. False if it or GDAL is not installed, as in a browser.
bool has_gdal();

// Checks that the file is there, and calls `use`. Throws InputError, which names the file, if that fails or
// there is no GDAL.
void with_gdal(const std::filesystem::path& file, const std::function<void(const GdalModule&)>& use);

} // namespace updraft
