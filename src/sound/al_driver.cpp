#include "sound/al_driver.hpp"

#include <AL/alext.h>

#include <array>

namespace updraft::sound::driver {

Opened open_loopback(int rate_hz) {
    const std::array<ALCint, 7> format{ALC_FORMAT_CHANNELS_SOFT,
                                       ALC_STEREO_SOFT,
                                       ALC_FORMAT_TYPE_SOFT,
                                       ALC_FLOAT_SOFT,
                                       ALC_FREQUENCY,
                                       rate_hz,
                                       0};
    ALCdevice* device = alcLoopbackOpenDeviceSOFT(nullptr);
    return {device, device != nullptr ? alcCreateContext(device, format.data()) : nullptr};
}

void render(ALCdevice* loopback, std::span<glm::vec2> frames) {
    alcRenderSamplesSOFT(loopback, frames.data(), static_cast<ALCsizei>(frames.size()));
}

bool is_connected(ALCdevice* device) {
    ALCint connected = ALC_FALSE;
    alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
    return connected == ALC_TRUE;
}

} // namespace updraft::sound::driver
