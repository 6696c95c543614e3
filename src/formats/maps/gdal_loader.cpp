#include "formats/maps/gdal_loader.hpp"

#include "core/platform.hpp"
#include "formats/catalogue.hpp"
#include "formats/file_io.hpp"

namespace updraft {
namespace {

const GdalModule* gdal_module() {
    static const void* const found = platform::load_symbol(
        install_folder() / "lib" / "updraft" / "updraft-gdal.so", "updraft_gdal_module");
    return static_cast<const GdalModule*>(found);
}

} // namespace

bool has_gdal() { return gdal_module() != nullptr; }

void with_gdal(const std::filesystem::path& file, const std::function<void(const GdalModule&)>& use) {
    open_input(file);
    if (!has_gdal())
        throw file_error(file,
                         "is not a world file (.toml) or a plain heightmap, and map files need the desktop's "
                         "Updraft with GDAL. There, 'updraft-sim import' makes a folder that opens anywhere");
    try {
        use(*gdal_module());
    } catch (const InputError& fault) {
        throw file_error(file, fault.what());
    }
}

} // namespace updraft
