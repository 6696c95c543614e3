// Web Audio has no loopback device, and follows the system's output by itself.
#include "sound/al_driver.hpp"

namespace updraft::sound::driver {

Opened open_loopback(int /*rate_hz*/) { return {}; }

void render(ALCdevice* /*loopback*/, std::span<glm::vec2> /*frames*/) {}

bool is_connected(ALCdevice* /*device*/) { return true; }

} // namespace updraft::sound::driver
