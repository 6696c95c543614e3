#include "lab/lessons.hpp"

#include "formats/link_code.hpp"
#include "formats/text.hpp"
#include "formats/units.hpp"

#include <updraft/error.hpp>
#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace updraft::lab {
namespace {

PlacedCloth lesson_flag() {
    return {{.fabric = {.name = "Lesson flag",
                        .density_kgm2 = 0.4,
                        .stiffness_npm = 60,
                        .damping_nspm = 0.05,
                        .shear_share = 0.1},
             .rig = Rig::Curtain,
             .foot_m = {-0.75, 4, 0},
             .top_m = 3.6,
             .columns = 23},
            asset_folder() / "textures" / "stripes.png"};
}

} // namespace

std::span<const Lesson> lessons() {
    using enum game::CameraMode;
    static const std::array all{
        Lesson{"air",
               "With and without air",
               "How much further would this baseball go with no air? Throw it, set the density to 0, and "
               "throw again. Is 45° the best launch in both?",
               "It goes over half as far again: 126 m in place of 81. With no air the path is a parabola, "
               "and 45° goes furthest. Drag grows with the square of the speed, so the ball loses much of "
               "its speed early and comes down more steeply than it went up. A flatter throw spends less "
               "time slowing down, so the best launch is nearer 40°.",
               "baseball",
               {.speed_mps = 35, .launch_deg = 45},
               {{"air-density", 0, 2}, {"launch", 10, 80}},
               Side},
        Lesson{"curve",
               "A curving ball",
               "This football leaves straight ahead. Which way must it spin to bend left? What do backspin "
               "(0°) and topspin (180°) do?",
               "A spinning ball drags air round with it and throws its wake to one side, so it is pushed to "
               "the other. That is the Magnus force. It points the way that the front of the ball is "
               "turning: up with backspin, down with topspin, and sideways when the axis is upright. So at "
               "-90°, anticlockwise from above, it bends left.",
               "football",
               {.speed_mps = 25, .spin_rpm = 500, .launch_deg = 18, .spin_axis_deg = 90},
               {{"spin", 0, 900}, {"spin-axis", -180, 180}},
               Overhead},
        Lesson{
            "roll",
            "Why a spinning disc rolls",
            "The air pushes a disc's nose up or down, and yet the disc rolls sideways. Does more spin make "
            "it roll more, or less? Which way does it go with the nose up? Pause a flight to see the torque.",
            "A torque turns the angular momentum toward itself. The pitching torque points sideways, so the "
            "spin's axis tips sideways too, and the tilted lift bends the path. The rate is the torque over "
            "the angular momentum: twice the spin, half the roll. With this clockwise spin, a push up on the "
            "nose rolls it left.",
            "fairway",
            {.speed_mps = 20, .spin_rpm = 500, .launch_deg = 10, .nose_deg = -4},
            {{"spin", 200, 2000}, {"nose", -6, 10}},
            Overhead,
            true},
        Lesson{.name = "cliff",
               .title = "Why a disc climbs at a cliff",
               .question = "This frisbee is thrown level, off a cliff and into the wind. Why does it climb? "
                           "The slider sets the wind out at sea, and the orange streaks are rising air. Try "
                           "it in calm air, and then with the wind from the land, at 90°.",
               .answer =
                   "Wind cannot blow through a cliff, so it goes up the face and over the top, where it is "
                   "twice as fast as out at sea. A disc always sinks through the air round it. Where that "
                   "air rises faster than the disc sinks, the disc is carried up, as a gull or a glider is. "
                   "With the wind from the land there is no such lift, and the air sinks behind the edge.",
               .body = "frisbee",
               .release = {.speed_mps = 12, .spin_rpm = 1000, .heading_deg = 270},
               .sliders = {{"wind", 0, 12}, {"wind-from", 0, 360}},
               .camera = Side,
               .world = "headland",
               .from_m = {-159, -3},
               .air = {.wind_mps = 6, .wind_from_deg = 270}},
        Lesson{
            "flag",
            "A flag's k and c",
            "The flag is a net of springs, with stiffness k and damping c. Tug it, change one, and tug "
            "again. Which sets how far it stretches, and which how long it rings?",
            "The stretch is the force over k, so twice the k gives half the stretch, and a quicker ringing. "
            "c does not change where the flag ends up. It takes energy from the motion, so with more c the "
            "ringing dies sooner, and with a great deal the flag creeps back without ringing at all.",
            nullptr,
            {},
            {},
            Thrower}};
    return all;
}

const Lesson& linked_lesson(std::string_view link) {
    const std::string_view name = name_in_link(link, LinkKind::Lesson);
    std::vector<std::string> names;
    for (const Lesson& lesson : lessons()) {
        if (lesson.name == name) return lesson;
        names.emplace_back(lesson.name);
    }
    throw InputError(
        fmt::format("There is no lesson called '{}'; the choices are: {}", excerpt(name), joined(names)));
}

bool Lesson::frees(const Parameter& entry) const {
    return std::ranges::count(sliders, entry.name, &FreeSlider::parameter) > 0;
}

std::string Lesson::link() const { return link_naming(name, LinkKind::Lesson); }

std::vector<game::Command> Lesson::set_up() const {
    const std::shared_ptr<const Body> held = load_body(has_flag() ? "frisbee" : body);
    const game::LoadThrow load{
        {.body = held, .release = has_flag() ? held->def().release : release, .air = air, .from_m = from_m}};
    if (has_flag()) return {load, game::GoTo{{0, 0}, 0}, camera, game::PlantCloth{lesson_flag()}};
    return {game::GoTo{from_m, release.heading_deg}, load, game::Press::Next, camera};
}

std::string Lesson::settings_of(const Throw& setup) const {
    std::vector<std::string> words;
    for (const FreeSlider& slider : sliders) {
        const Parameter& entry = parameter(slider.parameter);
        const std::string unit =
            entry.range.unit == "deg" ? "°" : fmt::format(" {}", printed_unit(entry.range.unit));
        words.push_back(fmt::format("{} {:.4g}{}", entry.label, entry.get(setup), unit));
    }
    return joined(words);
}

} // namespace updraft::lab
