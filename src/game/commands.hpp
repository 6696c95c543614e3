// Everything that can be asked of the game.
#pragma once

#include <updraft/parameters.hpp>
#include <updraft/world.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <variant>

namespace updraft::game {

enum class Press { Next, Back, Again, GoToLanding, NextCamera, NextBody, PreviousBody, TakeHold };

enum class CameraMode { Thrower, Chase, Side, Overhead };

struct Look {
    double right_deg;
    double up_deg;
    double bank_right_deg = 0; // This tilts the body in the hand, and not the view.
};

// Changes the speed by notches of the mouse wheel.
struct NudgeSpeed {
    double notches;
};

struct SetParameter {
    const Parameter* parameter;
    double value;
};

struct SetStyle {
    Style style;
};

// Takes a release, but keeps the heading and the throwing hand.
struct UseRelease {
    Release release;
};

// Takes the place, body, release and air of a throw. The gusts are held at its moment until it is thrown.
struct LoadThrow {
    Throw setup;
    double view_pitch_deg = 3;
};

struct SelectBody {
    std::string id;
};

// Adds a body to the bag, or replaces the one with this id. Throws in the air keep the old one.
struct PutBody {
    std::string id;
    std::shared_ptr<const Body> body;
};

// Stands the player somewhere else, to walk on from there.
struct GoTo {
    glm::dvec2 place_m;
    double heading_deg;
};

// Changes every cloth whose fabric has this name.
struct TuneFabric {
    Fabric fabric;
};

struct PlantCloth {
    PlacedCloth placed;
};

struct RemoveCloth {
    std::size_t index;
};

struct MendCloth {
    std::size_t index;
};

struct DressCloth {
    std::size_t index;
    Fabric fabric;
    std::filesystem::path picture;
};

// This says how the wind acts on the nearest cloth. The others always feel smooth pressure.
struct WindModel {
    bool uses_particles = true;
    bool shows_streaks = true;
    ParticleWind particles;

    bool operator==(const WindModel&) const = default;
};

// Changes the throwing hand, and keeps the grip.
struct SetHand {
    bool is_left;
};

using Command = std::variant<Press, CameraMode, Look, NudgeSpeed, SetParameter, SetStyle, UseRelease,
                             LoadThrow, SelectBody, PutBody, GoTo, TuneFabric, PlantCloth, RemoveCloth,
                             MendCloth, DressCloth, WindModel, SetHand>;

} // namespace updraft::game
