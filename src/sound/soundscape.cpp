#include "sound/soundscape.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace updraft::sound {

void play_noise(const game::Noise& noise, Speakers& speakers) {
    using Kind = game::Noise::Kind;
    // A cheer comes from all around.
    if (noise.kind == Kind::Cheer) {
        speakers.play({Sound::Cheer, {}, 0.6});
        return;
    }
    constexpr std::array by_surface{Sound::Turf,   Sound::Turf, Sound::Sand, Sound::Rock,
                                    Sound::Splash, Sound::Wood, Sound::Metal};
    constexpr std::array by_kind{Sound::Release, Sound::Leaves, Sound::Chains};
    const Sound sound = noise.kind == Kind::Impact ? by_surface.at(static_cast<std::size_t>(noise.surface))
                                                   : by_kind.at(static_cast<std::size_t>(noise.kind));
    const double loud_mps = noise.kind == Kind::Release ? 60 : 9;
    const double pitch = noise.kind == Kind::Release ? 0.7 + std::min(noise.speed_mps, 50.0) / 50 : 1;
    speakers.play({sound, noise.position_m, std::min(std::sqrt(noise.speed_mps / loud_mps), 1.0), pitch});
}

void play_ambience(const game::Sandbox& sandbox, const glm::dvec3& listener_m, Speakers& speakers) {
    const double wind_mps = glm::length(sandbox.wind_at_mps(listener_m));
    speakers.loop(0,
                  {Sound::Wind, {}, 0.7 * wind_mps / (wind_mps + 14), std::min(0.75 + wind_mps / 20, 2.0)});

    std::vector<const Cloth*> cloths;
    for (const game::HungCloth& hung : sandbox.cloth_system().cloths()) cloths.push_back(&hung.cloth);
    std::ranges::sort(cloths, {},
                      [&](const Cloth* cloth) { return glm::distance(cloth->def().foot_m, listener_m); });
    for (std::size_t slot = 1; slot < Speakers::loop_count; ++slot) {
        Voice voice{Sound::Flap, listener_m, 0};
        if (slot <= cloths.size()) {
            // A cloth's loudness follows the speed of its free edge, and a longer one flaps more slowly.
            const Cloth& cloth = *cloths[slot - 1];
            const ClothDef& def = cloth.def();
            double edge_mps = 0;
            for (int row = 0; row < def.rows; ++row)
                edge_mps += glm::length(cloth.velocity_mps(def.columns - 1, row)) / def.rows;
            voice.position_m = def.foot_m + glm::dvec3(cloth.position_m(def.columns - 1, def.rows / 2));
            voice.gain = std::min(0.08 * edge_mps * std::sqrt(def.length_m * def.height_m), 0.6);
            voice.pitch = std::clamp(
                0.5 + 0.15 * glm::length(sandbox.wind_at_mps(*voice.position_m)) / def.length_m, 0.5, 2.0);
        }
        speakers.loop(slot, voice);
    }
}

} // namespace updraft::sound
