// Plays sounds at places in the world. No other part of the game calls OpenAL.
#pragma once

#include "sound/synth.hpp"

#include <glm/glm.hpp>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace updraft::sound {

struct Voice {
    Sound sound;
    std::optional<glm::dvec3> position_m; // A sound with no position comes from all around.
    double gain = 1;
    double pitch = 1;
};

class Speakers {
public:
    enum class Output { Device, Memory };
    static constexpr std::size_t loop_count = 4;

    // With no audio device the speakers stay silent, and report no error.
    explicit Speakers(Output output = Output::Device);
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    ~Speakers();

    // Call this every frame. Once a device has gone, as headphones do, it looks for another every second.
    void reconnect(double frame_s);
    void listen(const glm::dvec3& position_m, double heading_deg, double volume);
    void play(const Voice& voice);
    // Each slot plays one looping sound.
    void loop(std::size_t slot, const Voice& voice);
    // Returns the next stretch of sound as left and right samples. It needs Output::Memory.
    std::vector<glm::vec2> render(double duration_s);

private:
    struct Device;
    std::array<std::vector<std::int16_t>, sound_count> levels_;
    std::unique_ptr<Device> device_;
    bool had_device_;
    double since_check_s_ = 0;
};

} // namespace updraft::sound
