// One line of advice in the sandbox: for a newcomer, at a tee or at a basket.
#pragma once

#include "session/panels/form.hpp"

#include <string>

namespace updraft::session {

class Tips {
public:
    // A newcomer's tip counts as seen when the phase that showed it ends.
    void update(const Form& form);
    // Returns nothing if there is no advice just now.
    static std::string current(const Form& form);

private:
    bool is_showing_ = false;
};

} // namespace updraft::session
