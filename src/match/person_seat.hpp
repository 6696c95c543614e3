// A person's seat. They aim as in free play, but within their skill's reach and from their lie.
#pragma once

#include "match/run_up.hpp"
#include "match/seat.hpp"

namespace updraft::match {

class PersonSeat final : public Seat {
public:
    PersonSeat(const Match& match, game::Stance& stance, const game::Settings& settings);

    void begin(const Turn& turn) override;
    std::optional<PlayedThrow> take(const SeatInput& input) override;
    std::optional<PlayedThrow> update(double frame_s, bool is_hurried) override;
    void steer(const game::HeldControls& controls) override;

    // Returns whether a swing would throw now.
    bool takes_swing() const {
        return match().def().controls == game::Controls::Swing && stance().is_aiming();
    }
    const SwingReader& swing() const { return swing_; }
    const std::optional<RunUp>& run_up() const { return run_up_; }
    // Returns the time from the start of a key's swing, or of a run-up, to its mark.
    double swing_mark_s() const { return run_up_ ? RunUp::mark_s : SwingReader::wind_up_s; }

private:
    std::optional<glm::dvec2> lie_m() const;
    void suggest(const std::shared_ptr<const Body>& body, double turned_deg);
    std::optional<PlayedThrow> press(game::Press press);
    std::optional<PlayedThrow> follow_swing(const SwingInput& input);
    PlayedThrow release(const std::optional<game::Swing>& swing);

    const game::Settings& settings_;
    std::optional<RunUp> run_up_;
    SwingReader swing_;
    Throw suggested_;                 // This was suggested for the body in hand.
    std::optional<Throw> last_meant_; // Some modes start each turn from the last throw that was meant.
};

} // namespace updraft::match
