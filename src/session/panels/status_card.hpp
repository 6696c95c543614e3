// The rows of the card at the top left: the phase, the wind, and the numbers that matter in that phase.
#pragma once

#include "session/panels/form.hpp"

namespace updraft::session {

void phase_row(Form& form, game::Phase phase);
// Adds the wind's dial, and a line below it.
void wind_rows(Form& form, const glm::dvec3& wind_mps, const Air& air);
// Adds the angles while aiming, and the speed and the spin while setting the power.
void aim_rows(Form& form, const game::Stance& stance);
// Warns if the predicted path meets cloth, and returns whether it does.
bool cloth_warning_row(Form& form, const game::Stance& stance);
void flight_rows(Form& form, const game::Stance& stance);

} // namespace updraft::session
