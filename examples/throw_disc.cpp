// Throws a golf disc into a breeze, and says where it went.
#include <updraft/updraft.hpp>

#include <iostream>

int main() try {
    const updraft::Throw setup{
        .body = updraft::load_body("driver"), // Flight numbers such as "11/5/-1/3", or a file, work too.
        .release = {.speed_mps = 25, .spin_rpm = 1100, .launch_deg = 10, .hyzer_deg = 8},
        .air = {.wind_mps = 3, .wind_from_deg = 270},
    };
    const updraft::FlightResult result = updraft::fly(setup);

    std::cout << "It rose " << result.apex_m << " m, and stopped " << result.end.north_m << " m north and "
              << result.end.east_m << " m east.\n";
} catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
}
