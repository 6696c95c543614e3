// A seeded soak: random play, with a restart every ten minutes. It fails on a crash, a NaN or growing memory.
#include "options/command_line.hpp"
#include "soak/random_player.hpp"

#include <updraft/parameters.hpp>

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <vector>

namespace {

using namespace updraft;

double heap_mb() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

// Saved throws are held in memory, so a growing pile of them would look like a leak.
void forget_most_throws(const test::Scratch& home) {
    std::error_code none_yet;
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(home.path("throws"), none_yet))
        if (++count > 5) std::filesystem::remove(entry.path());
}

int soak(const Arguments& arguments, JobSystem& jobs) {
    constexpr double frame_s = 0.125;

    const double minutes = arguments.quantity("minutes", {0.1, 1e4, ""}).value_or(60);
    Random random(static_cast<std::uint32_t>(arguments.whole("seed", seed_range).value_or(0)));
    const test::Scratch home;
    setenv("XDG_DOCUMENTS_DIR", home.path("").c_str(), 1);

    std::vector<double> left_mb;
    const double runs = std::clamp(std::round(minutes / 10), 2.0, 1000.0);
    for (int run = 0; run < runs; ++run) {
        forget_most_throws(home);
        double peak_mb = 0;
        int throws = 0;
        {
            test::RandomPlayer player(home, random, jobs);
            for (int frame = 0; frame * frame_s < 60 * minutes / runs; ++frame) {
                player.play_frame(frame_s);
                peak_mb = std::max(peak_mb, heap_mb());
            }
            throws = player.throws();
        }
        left_mb.push_back(heap_mb());
        fmt::print("run {}: {} throws, heap at most {:.0f} MB, and {:.1f} MB after it\n", run + 1, throws,
                   peak_mb, left_mb.back());
        std::fflush(stdout);
        if (peak_mb > 300) throw std::runtime_error("the heap grew past 300 MB");
    }
    if (left_mb.back() > left_mb.front() + 5) throw std::runtime_error("memory was lost between runs");
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    return run_program(
        {"updraft-soak",
         "Plays the game at random, with no window.",
         {{"minutes", "N", "Of game time; default 60"}, {"seed", "N", "Picks the keys and clicks"}},
         soak},
        {}, argc, argv);
}
