// The list of sports. To add one, write its file in this folder and name it here.
#pragma once

#include <array>

namespace updraft::match {

class Mode;

const Mode& golf();
const Mode& javelin();
const Mode& targets();

// In the order of the Play tab.
inline auto modes() { return std::array{&golf(), &javelin(), &targets()}; }

} // namespace updraft::match
