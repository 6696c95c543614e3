#include "options/command_line.hpp"
#include "tools/assets/generate.hpp"

namespace {

int run(const updraft::Arguments& arguments, updraft::JobSystem& /*jobs*/) {
    using namespace updraft::assets;
    const std::filesystem::path assets = arguments.text("folder");
    for (const char* folder : {"worlds", "textures", "meshes"})
        std::filesystem::create_directories(assets / folder);
    write_meshes(assets);
    write_textures(assets);
    write_flags(assets);
    write_valley(assets);
    write_downs(assets);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    return updraft::run_program({"updraft-assets",
                                 "Makes the shipped heightmaps, textures and meshes.",
                                 {{"folder", "FOLDER", "Usually assets", true}},
                                 run},
                                {}, argc, argv);
}
