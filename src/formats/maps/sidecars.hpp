// Which files belong with a map file. These are inline, since the module in src/gdal links nothing of ours.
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

// A mask, an overview or an .aux file is a companion, which GDAL would open with any driver that takes it.
inline bool is_companion_raster(const std::filesystem::path& name) {
    const std::filesystem::path extension = in_lower_case(name).extension();
    return extension == ".msk" || extension == ".ovr" || extension == ".aux" || extension == ".rrd";
}

// The files a.prj and a.tif.aux.xml are sidecars of a.tif. An Arc/Info grid's parts share only an extension.
inline bool is_sidecar(const std::filesystem::path& name, const std::filesystem::path& of_name) {
    const std::filesystem::path side = in_lower_case(name);
    const std::filesystem::path main = in_lower_case(of_name);
    return side.string().starts_with(main.stem().string() + '.') ||
           (main.extension() == ".adf" && side.extension() == ".adf");
}

} // namespace updraft
