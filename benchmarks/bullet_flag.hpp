#pragma once

struct PeerResult {
    double stepping_s;
    double stretch_p99; // The stretch is measured in the last frame.
};

// Flies a 1.5 x 1 m polyester flag as Bullet's soft body, with 16 position iterations at 240 Hz, bending
// links and Bullet's aero model.
PeerResult fly_bullet_flag(int side, double wind_mps, double duration_s);
