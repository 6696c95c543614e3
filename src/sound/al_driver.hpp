// What OpenAL Soft adds to OpenAL, and a browser lacks.
#pragma once

#include <AL/alc.h>
#include <glm/vec2.hpp>

#include <span>

namespace updraft::sound::driver {

// Either part is null if it could not be made.
struct Opened {
    ALCdevice* device = nullptr;
    ALCcontext* context = nullptr;
};

// Opens a device that mixes into memory, for `render`.
Opened open_loopback(int rate_hz);
void render(ALCdevice* loopback, std::span<glm::vec2> frames);
bool is_connected(ALCdevice* device);

} // namespace updraft::sound::driver
