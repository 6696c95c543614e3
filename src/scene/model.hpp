// Meshes ready to draw, loaded once and shared.
#pragma once

#include "formats/image.hpp"
#include "formats/mesh.hpp"

#include <updraft/body.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <string>

namespace updraft::scene {

struct Model {
    Mesh mesh;
    std::shared_ptr<const Image> texture; // The texture may be null.
};

// Loads the mesh, scaled to the body and in its frame, with the centre of mass at the origin. Throws
// InputError if a file is bad.
Model load_model(const Body& body);

// Every function throws InputError if a file is bad.
class ModelCache {
public:
    // Returns one of the shipped meshes.
    const std::shared_ptr<const Model>& named(const std::string& name);
    const std::shared_ptr<const Model>& add(const std::shared_ptr<const Body>& body, Model model);
    // If the body was not added, it is loaded now. If its files are bad it gets a plain shape, since a frame
    // must be drawn.
    const std::shared_ptr<const Model>& of(const std::shared_ptr<const Body>& body);
    const std::shared_ptr<const Image>& picture(const std::filesystem::path& file);
    void add_picture(const std::filesystem::path& file, Image picture);

private:
    std::map<std::string, std::shared_ptr<const Model>> named_;
    std::map<std::weak_ptr<const Body>, std::shared_ptr<const Model>, std::owner_less<>> bodies_;
    std::map<std::filesystem::path, std::shared_ptr<const Image>> pictures_;
};

} // namespace updraft::scene
