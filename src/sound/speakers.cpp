#include "sound/speakers.hpp"

#include "core/geometry.hpp"
#include "core/platform.hpp"
#include "sound/al_driver.hpp"

#include <AL/al.h>
#include <AL/alc.h>

#include <cstdint>

namespace updraft::sound {

struct Speakers::Device {
    ALCdevice* handle = nullptr;
    ALCcontext* context = nullptr;
    std::array<ALuint, sound_count> buffers{};
    std::array<ALuint, 16> sources{}; // The loops' sources come first.
    std::size_t plays = 0;

    Device(Output output, std::array<std::vector<std::int16_t>, sound_count>& sounds) {
        // Each back end that finds no device complains on standard error.
        platform::with_errors_muted([&] { open(output); });
        if (context == nullptr) return;
        alcMakeContextCurrent(context);
        alGenBuffers(sound_count, buffers.data());
        alGenSources(static_cast<ALsizei>(sources.size()), sources.data());
        for (std::size_t sound = 0; sound < sound_count; ++sound) {
            std::vector<std::int16_t>& levels = sounds.at(sound);
            if (levels.empty()) levels = synthesise(static_cast<Sound>(sound));
            alBufferData(buffers.at(sound), AL_FORMAT_MONO16, levels.data(),
                         static_cast<ALsizei>(2 * levels.size()), sample_rate_hz);
        }
    }

    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    ~Device() {
        if (context != nullptr) {
            alDeleteSources(static_cast<ALsizei>(sources.size()), sources.data());
            alDeleteBuffers(sound_count, buffers.data());
            alcMakeContextCurrent(nullptr);
            alcDestroyContext(context);
        }
        if (handle != nullptr) alcCloseDevice(handle);
    }

    bool is_connected() const { return context != nullptr && driver::is_connected(handle); }

    void open(Output output) {
        if (output == Output::Memory) {
            const driver::Opened loopback = driver::open_loopback(sample_rate_hz);
            handle = loopback.device;
            context = loopback.context;
            return;
        }
        handle = alcOpenDevice(nullptr);
        if (handle != nullptr) context = alcCreateContext(handle, nullptr);
    }

    static void tune(ALuint source, const Voice& voice) {
        // Sounds carry further than in life, since the camera is often far from what it follows.
        constexpr float full_loudness_m = 6;
        const glm::vec3 position_m = voice.position_m.value_or(glm::dvec3(0));
        alSourcei(source, AL_SOURCE_RELATIVE, voice.position_m ? AL_FALSE : AL_TRUE);
        alSourcefv(source, AL_POSITION, &position_m.x);
        alSourcef(source, AL_REFERENCE_DISTANCE, full_loudness_m);
        alSourcef(source, AL_GAIN, static_cast<float>(voice.gain));
        alSourcef(source, AL_PITCH, static_cast<float>(voice.pitch));
    }

    void start(ALuint source, Sound sound) const {
        alSourceStop(source);
        alSourcei(source, AL_BUFFER, static_cast<ALint>(buffers.at(static_cast<std::size_t>(sound))));
        alSourcePlay(source);
    }
};

Speakers::Speakers(Output output)
    : device_(std::make_unique<Device>(output, levels_)),
      had_device_(output == Output::Device && device_->context != nullptr) {}

Speakers::~Speakers() = default;

void Speakers::reconnect(double frame_s) {
    if (!had_device_) return;
    since_check_s_ += frame_s;
    if (since_check_s_ < 1) return;
    since_check_s_ = 0;
    if (device_->is_connected()) return;
    // The old context must go first, since only one is current.
    device_.reset();
    device_ = std::make_unique<Device>(Output::Device, levels_);
}

void Speakers::listen(const glm::dvec3& position_m, double heading_deg, double volume) {
    if (device_->context == nullptr) return;
    const glm::vec3 ear_m = position_m;
    const std::array<glm::vec3, 2> ahead_and_up{direction_of(heading_deg), up};
    alListenerfv(AL_POSITION, &ear_m.x);
    alListenerfv(AL_ORIENTATION, &ahead_and_up[0].x);
    // The volume is squared, so that the slider's steps sound even.
    alListenerf(AL_GAIN, static_cast<float>(volume * volume));
}

void Speakers::play(const Voice& voice) {
    if (device_->context == nullptr) return;
    const ALuint source =
        device_->sources.at(loop_count + device_->plays++ % (device_->sources.size() - loop_count));
    Device::tune(source, voice);
    device_->start(source, voice.sound);
}

void Speakers::loop(std::size_t slot, const Voice& voice) {
    if (device_->context == nullptr) return;
    const ALuint source = device_->sources.at(slot);
    Device::tune(source, voice);
    ALint state = 0;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    if (state == AL_PLAYING) return;
    alSourcei(source, AL_LOOPING, AL_TRUE);
    device_->start(source, voice.sound);
}

std::vector<glm::vec2> Speakers::render(double duration_s) {
    std::vector<glm::vec2> frames(static_cast<std::size_t>(duration_s * sample_rate_hz));
    if (device_->context != nullptr) driver::render(device_->handle, frames);
    return frames;
}

} // namespace updraft::sound
