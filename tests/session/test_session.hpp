#pragma once

#include "session/session.hpp"
#include "support/jobs.hpp"
#include "support/process.hpp"
#include "support/test_game.hpp"

#include <updraft/files.hpp>

#include <cmath>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

namespace updraft::test {

// A session with no window, which keeps its files in a scratch folder.
struct TestSession {
    explicit TestSession(const Scratch& home, const std::shared_ptr<const World>& world = load_world("flat"),
                         game::Controls controls = game::Controls::Assisted)
        : session({{"driver", load_body("driver")},
                   world,
                   world->def().air,
                   {home.path(""), home.path("")},
                   1,
                   {},
                   controls,
                   nullptr,
                   {},
                   coarse_map_texels},
                  test_jobs()) {
        session.wait_for_files();
    }

    void wait(double time_s) {
        for (long frame = std::lround(time_s * 20); frame > 0; --frame) {
            session.update(0.05);
            session.wait_for_files();
        }
    }

    void run(session::Command command) {
        session.send(std::move(command));
        session.update(0);
        session.wait_for_files();
    }

    void press(const session::Command& key, int times = 1) {
        for (int i = 0; i < times; ++i) {
            session.send(key);
            wait(0.05);
        }
    }

    // Waits for a message with these words, and returns all of it.
    std::string told(const std::string& words) {
        std::string found;
        eventually([&] {
            session.update(0.01);
            for (const game::Message& message : session.take_messages())
                if (message.text.find(words) != std::string::npos) found = message.text;
            return !found.empty();
        });
        return found;
    }

    scene::Scene draw(double frame_s, const glm::ivec2& size_px = {1280, 720},
                      const glm::vec4& clear = {0, 0, 1, 1}) {
        scene::Snapshot now = session.snapshot();
        now.clear = clear;
        return session.build_scene(now, size_px, scene::quality_of(scene::QualityLevel::Low), frame_s);
    }

    const match::Records& records() const { return session.matches().records(); }
    // Null unless a match is being played.
    const match::Match* match() const { return session.turns() ? &session.turns()->match() : nullptr; }
    void resume_latest() { run(match::ResumeMatch{records().unfinished.back().id}); }

    void take_advice() {
        run(session::Shortcut::Caddie);
        eventually([&] {
            session.update(0);
            return !session.turns()->is_caddie_thinking();
        });
    }

    // Makes the throw that each turn starts with, until the match has this many more rulings, or is over.
    void play(std::size_t throws = 1000) {
        const std::size_t rulings = match()->rulings().size() + throws;
        while (match()->turn() && match()->rulings().size() < rulings) run(game::Press::Next);
    }

    const std::vector<lab::KeptThrow>& throws() const { return session.lab().logbook.throws(); }

    session::Session session;
};

// Returns the backup's file, which is in `outbox`.
inline std::string backed_up(TestSession& played, const Scratch& outbox) {
    setenv("XDG_DOCUMENTS_DIR", outbox.path("").c_str(), 1);
    played.run(session::BackUp());
    unsetenv("XDG_DOCUMENTS_DIR");
    return played.told("Backed up to ").substr(std::string("Backed up to ").size());
}

} // namespace updraft::test
