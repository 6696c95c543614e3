// Measures a swing from the events of a key or a pointer. It goes by their own times and places, and never by
// frames or ticks.
#pragma once

#include "game/swing.hpp"

#include <glm/vec2.hpp>

#include <optional>
#include <vector>

namespace updraft::match {

struct SwingInput {
    enum class Kind {
        KeyDown,
        KeyUp,
        Grip, // A mouse button or a finger comes down, or a stick leaves the middle.
        Move,
        LetGo,
        Clock, // Says only what time it is, so that the gauge can move.
        Cancel
    };

    Kind kind;
    double time_s = 0;  // All inputs must use the same clock.
    glm::dvec2 place{}; // The place is right and back from the grip, in lengths of the pull to the mark.
};

class SwingReader {
public:
    // A key's time from the start of the wind-up to the mark, where there is no run-up.
    static constexpr double wind_up_s = 0.9;

    // Returns the swing once it is complete. A key's lateness counts from `mark_s`.
    std::optional<game::Swing> read(const SwingInput& input, double mark_s);
    void cancel() { state_ = State::Idle; }

    bool is_under_way() const { return state_ == State::Key || state_ == State::Stroke; }
    bool is_stroke() const { return state_ == State::Stroke; }
    // The length of the swing that is under way, or that has just ended.
    double elapsed_s() const { return elapsed_s_; }
    // Returns a stroke's places from where its pull ended. There is always at least one.
    std::vector<glm::dvec2> push() const;

private:
    enum class State { Idle, Key, Gripped, Stroke };

    void follow(const SwingInput& input);
    game::Swing measure_push() const;

    State state_ = State::Idle;
    double start_s_ = 0;
    double elapsed_s_ = 0;
    std::vector<SwingInput> push_{{SwingInput::Kind::Grip}};
};

} // namespace updraft::match
