// Measures a swing from the events of a key or a pointer. It goes by their own times and places, and never by
// frames or ticks.
#pragma once

#include "game/swing.hpp"

#include <glm/vec2.hpp>

#include <optional>
#include <vector>

namespace updraft::game {

struct SwingInput {
    enum class Kind {
        KeyDown,
        KeyUp,
        Grip, // A mouse button or a finger comes down, or a stick leaves the middle.
        Move,
        LetGo,
        Clock, // Only says what time it is, for the picture.
        Cancel
    };

    Kind kind;
    double time_s = 0;  // On any one clock.
    glm::dvec2 place{}; // Right and back from the grip, in lengths of the pull to the mark.
};

class SwingReader {
public:
    // A key's time from the start of the wind-up to the mark, where there is no run-up.
    static constexpr double wind_up_s = 0.9;
    // A push ends this far ahead of the grip, which a stick that springs back does not reach.
    static constexpr double finish_depth = -0.25;

    // Returns the swing once it is complete. A key's lateness counts from `mark_s`.
    std::optional<Swing> read(const SwingInput& input, double mark_s);
    void cancel() { state_ = State::Idle; }

    bool is_under_way() const { return state_ == State::Key || state_ == State::Stroke; }
    bool is_stroke() const { return state_ == State::Stroke; }
    // Of the swing that is under way, or that has just ended.
    double elapsed_s() const { return elapsed_s_; }
    // A stroke's places from where its pull ended. There is always one.
    std::vector<glm::dvec2> push() const;

private:
    enum class State { Idle, Key, Gripped, Stroke };

    void follow(const SwingInput& input);
    Swing measure_push() const;

    State state_ = State::Idle;
    double start_s_ = 0;
    double elapsed_s_ = 0;
    std::vector<SwingInput> push_{{SwingInput::Kind::Grip}};
};

} // namespace updraft::game
