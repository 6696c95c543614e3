// This file lacks <array>, which only its neighbour includes.
constexpr std::array<int, 2> second{3, 4};
