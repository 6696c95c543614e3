#include "bullet_flag.hpp"

#include <BulletSoftBody/btSoftBodyHelpers.h>
#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <vector>

PeerResult fly_bullet_flag(int side, double wind_mps, double duration_s) {
    btSoftBodyRigidBodyCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btSoftRigidDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    world.getWorldInfo().m_gravity = {0, 0, -9.80665F};
    world.getWorldInfo().air_density = 1.225F;

    const std::unique_ptr<btSoftBody> flag(
        btSoftBodyHelpers::CreatePatch(world.getWorldInfo(), {0, 0, 2.5F}, {1.5F, 0, 2.5F}, {0, 0, 1.5F},
                                       {1.5F, 0, 1.5F}, side, side, 0, true));
    btSoftBody::Material* bending = flag->appendMaterial();
    bending->m_kLST = 0.01F;
    flag->generateBendingConstraints(2, bending);
    flag->setTotalMass(0.113F * 1.5F);
    for (int row = 0; row < side; ++row) flag->setMass(row * side, 0);
    flag->m_cfg.piterations = 16;
    flag->m_cfg.aeromodel = btSoftBody::eAeroModel::V_TwoSidedLiftDrag;
    flag->m_cfg.kLF = 0.05F;
    flag->m_cfg.kDG = 0.01F;
    flag->setWindVelocity(btVector3(0.995F, 0.1F, 0) * static_cast<float>(wind_mps));
    world.addSoftBody(flag.get());

    const auto started = std::chrono::steady_clock::now();
    for (int step = 0; step < duration_s * 240; ++step) world.stepSimulation(1 / 240.0F, 0);
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - started;

    std::vector<double> stretches;
    const auto add = [&](int a, int b, double length_m) {
        stretches.push_back(
            std::abs(flag->m_nodes[a].m_x.distance(flag->m_nodes[b].m_x) * (side - 1) / length_m - 1));
    };
    for (int line = 0; line < side; ++line)
        for (int along = 1; along < side; ++along) {
            add(line * side + along - 1, line * side + along, 1.5);
            add((along - 1) * side + line, along * side + line, 1);
        }
    std::ranges::sort(stretches);
    world.removeSoftBody(flag.get());
    return {took.count(), stretches[stretches.size() * 99 / 100]};
}
