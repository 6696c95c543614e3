// The state of a throw: as the rows of a card at the top left, or as figures where there is no room for one.
#pragma once

#include "session/panels/form.hpp"

#include <string>
#include <vector>

namespace updraft::session {

void phase_row(Form& form, game::Phase phase);
// Adds the wind's dial, and a line below it.
void wind_rows(Form& form, const screens::Figure& wind);
// Adds the angles while aiming, and the speed and the spin while setting the power.
void aim_rows(Form& form, const game::Stance& stance);
// Returns how far away the predicted path meets cloth, or nothing if it does not.
std::string cloth_warning(const Form& form, const game::Stance& stance);
void flight_rows(Form& form, const game::Stance& stance);

// The words for the direction follow the mean wind, so that gusts do not make them flicker.
screens::Figure wind_figure(const Form& form, const glm::dvec3& wind_mps, const glm::dvec3& mean_mps);
screens::Figure wind_figure(const Form& form, const game::Stance& stance);
screens::Figure flight_figure(const Form& form, const game::Stance& stance);
// Returns a figure for each readout among the rows.
std::vector<screens::Figure> figures_in(const screens::Rows& rows);

} // namespace updraft::session
