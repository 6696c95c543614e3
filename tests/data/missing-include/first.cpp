#include <array>

constexpr std::array first{1, 2};
