// What the game sounds like: which sound each happening makes, and how loud.
#pragma once

#include "game/sandbox.hpp"
#include "sound/speakers.hpp"

namespace updraft::sound {

void play_noise(const game::Noise& noise, Speakers& speakers);
// Plays the wind at the listener, and the flapping of the nearest cloths.
void play_ambience(const game::Sandbox& sandbox, const glm::dvec3& listener_m, Speakers& speakers);

} // namespace updraft::sound
