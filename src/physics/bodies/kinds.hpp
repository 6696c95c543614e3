// These make the model of each kind in BodyShape. Each throws InputError if the definition is not physical.
#pragma once

#include "physics/bodies/body_model.hpp"

#include <memory>

namespace updraft {

std::shared_ptr<const BodyModel> make_model(const DiscDef& disc);
std::shared_ptr<const BodyModel> make_model(const SpearDef& spear);
std::shared_ptr<const BodyModel> make_model(const BallDef& ball);

} // namespace updraft
