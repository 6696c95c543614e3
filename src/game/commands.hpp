// Everything that can be asked of the game. Keys, mouse, overlay, lab and match all speak through these.
#pragma once

#include "game/limits.hpp"
#include "game/swing_reader.hpp"

#include <updraft/parameters.hpp>
#include <updraft/world.hpp>

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace updraft::game {

class Sandbox;

// Keys that act while they are down, named for what they do when walking. The last two are for aiming.
enum class Control {
    Forward,
    Back,
    Rise,
    Sink,
    StepLeft,
    StepRight,
    Up,
    Down,
    Left,
    Right,
    Run,
    TurnLeft,
    TurnRight
};
constexpr std::size_t control_count = 13;

struct Hold {
    Control control;
    bool down;
    double amount = 1; // Less, from a stick that is only part of the way over.
};

enum class Press { Next, Back, Again, GoToLanding, NextCamera, NextBody, PreviousBody, TakeHold };

enum class CameraMode { Thrower, Chase, Side, Overhead };

struct Look {
    double right_deg;
    double up_deg;
};

// From the mouse wheel.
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

// Keeps the heading and the throwing hand.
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

// Replaces the discs of the player's own bag, which the sandbox has beside the shipped bodies.
struct PutOwnDiscs {
    std::vector<std::shared_ptr<const Body>> discs;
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

struct TugCloth {
    std::size_t index;
};

// Takes away the thrown bodies and the cloths.
struct ClearSandbox {};

struct DressCloth {
    std::size_t index;
    Fabric fabric;
    std::filesystem::path picture;
};

// How the wind acts on the nearest cloth. The others always feel smooth pressure.
struct WindModel {
    bool uses_particles = true;
    bool shows_streaks = true;
    ParticleWind particles;

    bool operator==(const WindModel&) const = default;
};

struct EnterWorld {
    // Made beforehand, since its cloth is slow to settle. The game takes its contents.
    std::shared_ptr<Sandbox> sandbox;
};

// The same ground with an edited course on it. The player stays, and so does each cloth that has not changed.
struct ReviseWorld {
    std::shared_ptr<const World> world;
};

// Changes the throwing hand, and keeps the grip.
struct SetHand {
    bool is_left;
};

// Puts the game under a turn's limits. The first turn of a match sets the player's own bag and air aside.
struct BeginTurn {
    Limits limits;
    std::vector<PutBody> bag;  // Not empty.
    bool clears_ground = true; // Of the bodies that were thrown before.
};

// Lifts the limits, gives back the bag and the air, and returns to walking.
struct EndMatch {};

using Command = std::variant<Hold, Press, CameraMode, Look, NudgeSpeed, SwingInput, SetParameter, SetStyle,
                             UseRelease, LoadThrow, SelectBody, PutBody, PutOwnDiscs, GoTo, TuneFabric,
                             PlantCloth, RemoveCloth, MendCloth, TugCloth, ClearSandbox, DressCloth,
                             WindModel, EnterWorld, ReviseWorld, SetHand, BeginTurn, EndMatch>;

// Queues a command.
using Send = std::function<void(Command)>;

} // namespace updraft::game
