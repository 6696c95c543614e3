// The thrower that a question about the bag starts from.
#include "lab/lab.hpp"

namespace updraft::lab {

Thrower thrower_in_use(const Lab& lab, const game::Settings& settings) {
    Thrower thrower = (settings.*settings.own_thrower()).value_or(rated_thrower(settings.skill));
    thrower.is_left_handed = thrower.is_left_handed || settings.left_handed;
    return lab.uses_imported_spread && lab.has_imported_profile()
               ? analysis::as_measured(thrower, lab.imported->profiles)
               : thrower;
}

Style usual_style(const Lab& lab, const game::Settings& settings) {
    return lab.uses_imported_spread && lab.has_imported_profile()
               ? analysis::most_thrown(lab.imported->profiles)
               : thrower_in_use(lab, settings).styles().front();
}

} // namespace updraft::lab
