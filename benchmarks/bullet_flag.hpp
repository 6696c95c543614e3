#pragma once

struct PeerResult {
    double stepping_s;
    double stretch_p99; // In the last frame.
};

// A 1.5 x 1 m polyester flag as Bullet's soft body: 16 position iterations at 240 Hz, with bending links
// and its aero model.
PeerResult fly_bullet_flag(int side, double wind_mps, double duration_s);
