// Plays the whole game at random, with no window: its keys, its overlay and its files.
#pragma once

#include "core/random.hpp"
#include "session/session.hpp"
#include "support/scratch.hpp"
#include "ui/overlay.hpp"

namespace updraft::test {

class RandomPlayer {
public:
    RandomPlayer(const Scratch& home, Random& random, int map_texels, JobSystem& jobs);
    RandomPlayer(const RandomPlayer&) = delete;
    RandomPlayer& operator=(const RandomPlayer&) = delete;
    ~RandomPlayer();

    // Throws std::logic_error if anything that the game shows is not a number.
    void play_frame(double frame_s);
    int throws() const { return throws_; }

private:
    void use_keys();
    void use_mouse();
    void use_files();
    void wait_for_answers();
    void check(const scene::Scene& scene) const;

    const Scratch& home_;
    Random& random_;
    session::Session session_;
    ui::Overlay overlay_;
    screens::KeyLabels keys_;
    int throws_ = 0;
    int naps_ = 0; // For the question that is being answered.
};

} // namespace updraft::test
