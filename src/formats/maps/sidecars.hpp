// Which files belong with a map file, by their names. The module in src/gdal links nothing of ours, so these
// are inline.
#pragma once

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <string>

namespace updraft {

inline std::filesystem::path in_lower_case(const std::filesystem::path& name) {
    std::string text = name.string();
    std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return text;
}

// Whether it is a mask, an overview or an .aux file, which GDAL would open with any driver that takes it.
inline bool is_companion_raster(const std::filesystem::path& name) {
    const std::filesystem::path extension = in_lower_case(name).extension();
    return extension == ".msk" || extension == ".ovr" || extension == ".aux" || extension == ".rrd";
}

// As a.prj and a.tif.aux.xml are of a.tif. The parts of an Arc/Info grid share only their extension.
inline bool is_sidecar(const std::filesystem::path& name, const std::filesystem::path& of_name) {
    const std::filesystem::path side = in_lower_case(name);
    const std::filesystem::path main = in_lower_case(of_name);
    return side.string().starts_with(main.stem().string() + '.') ||
           (main.extension() == ".adf" && side.extension() == ".adf");
}

} // namespace updraft
