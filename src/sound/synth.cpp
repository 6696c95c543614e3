#include "sound/synth.hpp"

#include "core/random.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

namespace updraft::sound {
namespace {

constexpr double turn_rad = 2 * std::numbers::pi;

class Tape {
public:
    explicit Tape(double length_s) : samples_(static_cast<std::size_t>(length_s * sample_rate_hz)) {}

    // Adds noise through a band-pass filter, with a loudness and a pitch that are functions of time.
    template <class Loudness, class Pitch>
    void hiss(const Loudness& loudness, const Pitch& pitch_hz, double sharpness) {
        double low = 0;
        double band = 0;
        for (std::size_t i = 0; i < samples_.size(); ++i) {
            const double time_s = static_cast<double>(i) / sample_rate_hz;
            const double step = std::min(turn_rad * pitch_hz(time_s) / sample_rate_hz, 0.9);
            low += step * band;
            band += step * (random_.uniform(-1, 1) - low - band / sharpness);
            samples_[i] += band * loudness(time_s) / std::sqrt(step * sharpness);
        }
    }

    void burst(double loudness, double decay_s, double pitch_hz) {
        hiss(
            [=](double time_s) {
                return loudness * std::min(time_s / 0.003, 1.0) * std::exp(-time_s / decay_s);
            },
            [=](double) { return pitch_hz; }, 1);
    }

    // Adds one ringing mode of something struck. A bubble's pitch rises by `glide` of itself each second.
    void ring(double start_s, double loudness, double decay_s, double pitch_hz, double glide = 0) {
        std::complex<double> phasor = loudness;
        std::complex<double> step =
            std::polar(std::exp(-1 / (decay_s * sample_rate_hz)), turn_rad * pitch_hz / sample_rate_hz);
        const std::complex<double> bend =
            std::polar(1.0, turn_rad * pitch_hz * glide / sample_rate_hz / sample_rate_hz);
        const auto end =
            std::min(static_cast<std::size_t>((start_s + 7 * decay_s) * sample_rate_hz), samples_.size());
        for (auto i = static_cast<std::size_t>(start_s * sample_rate_hz); i < end;
             ++i, phasor *= step, step *= bend)
            samples_[i] += phasor.imag();
    }

    double uniform(double low, double high) { return random_.uniform(low, high); }

    // A loop's end is faded into its start, and any other sound fades out, so that neither clicks.
    std::vector<std::int16_t> finish(bool loops) {
        const std::size_t fade = loops ? sample_rate_hz / 4 : sample_rate_hz / 50;
        const std::size_t tail = samples_.size() - fade;
        for (std::size_t i = 0; i < fade; ++i) {
            const double share = static_cast<double>(i) / static_cast<double>(fade);
            if (loops)
                samples_[i] = samples_[i] * std::sqrt(share) + samples_[tail + i] * std::sqrt(1 - share);
            samples_[tail + i] *= 1 - share;
        }
        if (loops) samples_.resize(tail);
        const double peak = std::max(std::ranges::max(samples_), -std::ranges::min(samples_));
        std::vector<std::int16_t> levels(samples_.size());
        std::ranges::transform(samples_, levels.begin(), [&](double sample) {
            return static_cast<std::int16_t>(sample / peak * 0.9 * 32767);
        });
        return levels;
    }

private:
    std::vector<double> samples_;
    Random random_{7};
};

void blow(Tape& tape) {
    tape.hiss([](double time_s) { return 1 + 0.25 * std::sin(2.5 * time_s); },
              [](double time_s) { return 170 + 40 * std::sin(1.26 * time_s); }, 0.9);
    tape.hiss([](double time_s) { return 0.25 + 0.12 * std::sin(3.8 * time_s); },
              [](double time_s) { return 620 + 130 * std::sin(2.5 * time_s + 1); }, 3);
}

// A flap is the uneven cracks of the fly edge, about seven a second, over a rustle.
void flap(Tape& tape) {
    const auto cracks = [](double time_s) {
        const double beat = 7 * time_s + 0.3 * std::sin(6.3 * time_s) + 0.15 * std::sin(15.7 * time_s);
        return std::exp(-7 * (beat - std::floor(beat))) * (0.65 + 0.35 * std::sin(2.4 * std::floor(beat)));
    };
    tape.hiss(
        cracks, [](double) { return 260; }, 1);
    tape.hiss([&](double time_s) { return 0.04 + 0.3 * std::pow(cracks(time_s), 2); },
              [](double) { return 1900; }, 0.8);
}

void splash(Tape& tape) {
    tape.burst(0.5, 0.05, 500);
    tape.hiss([](double time_s) { return 7 * time_s * std::exp(-time_s / 0.12); },
              [](double time_s) { return 3200 / (1 + 2 * time_s); }, 0.8);
    for (int bubble = 0; bubble < 26; ++bubble) {
        const double start_s = 0.03 + 0.7 * std::pow(tape.uniform(0, 1), 2);
        tape.ring(start_s, 0.3 * (1 - start_s), 0.018, tape.uniform(450, 1600), 9);
    }
}

// A rattle is many links, each with two short high modes, over the dull knock of the disc.
void rattle(Tape& tape) {
    tape.ring(0, 1.2, 0.03, 210);
    for (int link = 0; link < 130; ++link) {
        const double start_s = 1.1 * std::pow(tape.uniform(0, 1), 2.6);
        const double pitch_hz = tape.uniform(2300, 5600);
        for (const double overtone : {1.0, 1.71})
            tape.ring(start_s, 0.4 * std::exp(-2.4 * start_s) / overtone, 0.035, pitch_hz * overtone);
    }
}

// A crowd's open vowel has three formants, which rise and fall with its pitch. The claps come a moment later.
void cheer(Tape& tape) {
    for (const double formant_hz : {750.0, 1200.0, 2600.0})
        tape.hiss([=](double time_s) { return 4000 / formant_hz * time_s * std::exp(-time_s / 0.45); },
                  [=](double time_s) { return formant_hz * (0.85 + 0.7 * time_s * std::exp(-time_s / 0.7)); },
                  7);
    for (int clap = 0; clap < 220; ++clap) {
        const double start_s = 0.3 + 2.8 * std::pow(tape.uniform(0, 1), 1.5);
        tape.ring(start_s, tape.uniform(0.1, 0.35) * (3.2 - start_s), 0.003, tape.uniform(800, 2400));
    }
}

void knock(Tape& tape, double pitch_hz, double decay_s, double click) {
    for (const double overtone : {1.0, 1.59, 2.37, 3.9})
        tape.ring(0, 1 / overtone, decay_s / std::sqrt(overtone), pitch_hz * overtone);
    tape.burst(click, 0.008, 2600);
}

} // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
    constexpr std::array<double, sound_count> lengths_s{5.25, 2.25, 0.45, 0.35, 0.4, 0.2,
                                                        1.0,  0.3,  1.0,  0.7,  1.3, 3.2};
    Tape tape(lengths_s.at(static_cast<std::size_t>(sound)));
    switch (sound) {
    case Sound::Wind:
        blow(tape);
        break;
    case Sound::Flap:
        flap(tape);
        break;
    case Sound::Release:
        tape.hiss([](double time_s) { return std::pow(time_s, 2) * std::exp(-time_s / 0.04); },
                  [](double time_s) { return 1700 / (1 + 7 * time_s); }, 1.8);
        break;
    case Sound::Turf:
        tape.ring(0, 1, 0.035, 105, -2);
        tape.burst(0.6, 0.03, 300);
        tape.burst(0.1, 0.07, 3400);
        break;
    case Sound::Sand:
        tape.ring(0, 0.5, 0.025, 90);
        tape.burst(0.6, 0.08, 2100);
        break;
    case Sound::Rock:
        knock(tape, 880, 0.014, 1.6);
        break;
    case Sound::Splash:
        splash(tape);
        break;
    case Sound::Wood:
        knock(tape, 290, 0.035, 0.5);
        break;
    case Sound::Metal:
        knock(tape, 610, 0.2, 0.8);
        break;
    case Sound::Leaves:
        tape.hiss(
            [](double time_s) {
                return std::min(time_s / 0.02, 1.0) * std::exp(-time_s / 0.16) *
                       (1 + 0.5 * std::sin(170 * time_s) * std::sin(61 * time_s));
            },
            [](double) { return 4200; }, 0.9);
        break;
    case Sound::Chains:
        rattle(tape);
        break;
    case Sound::Cheer:
        cheer(tape);
        break;
    }
    return tape.finish(sound == Sound::Wind || sound == Sound::Flap);
}

} // namespace updraft::sound
