// What a flight's snapshot holds.
#include "physics/flight_stepper.hpp"

#include <updraft/parameters.hpp>

#include <span>

namespace updraft {
namespace {

void archive_mark(Archive& archive, FlightMark& mark) { archive(mark.east_m, mark.north_m, mark.time_s); }

void archive_result(Archive& archive, FlightResult& result) {
    archive(result.outcome, result.apex_m, result.tip_first);
    archive_mark(archive, result.end);
    for (std::optional<FlightMark>* mark : {&result.carry, &result.tip_mark})
        if (archive.holds(*mark)) archive_mark(archive, mark->value());
}

void archive_impact(Archive& archive, Impact& impact) {
    Contact& contact = impact.contact;
    archive(contact.fraction, contact.point_m, contact.normal, contact.surface, contact.velocity_mps,
            impact.speed_mps, impact.impulse_ns);
}

} // namespace

void FlightStepper::archive(Archive& archive) {
    const MassProperties& mass = model_.mass;
    archive.match(setup.body->def().name, mass.mass_kg, mass.axial_inertia_kgm2, mass.transverse_inertia_kgm2,
                  model_.size_m, collider.origin_m, setup.air.seed, setup.release.style);
    Throw numbers{
        .release = setup.release, .air = setup.air, .time_s = setup.time_s, .rate_hz = setup.rate_hz};
    for (const Parameter& entry : parameters()) archive.match(entry.field(numbers));

    archive(state_.position_m, state_.velocity_mps, state_.attitude, state_.momentum_kgm2ps,
            wind_ramp_.start_mps, wind_ramp_.change_mps, steps_, woken_at_s_, ended, touching_, rest_,
            in_basket_for_s_, piercing_);
    archive(land_.ramp.now, land_.ramp.change);
    archive.below(land_.ramp.samples_left, land::PathWind::most_samples);
    archive_result(archive, result);
    if (archive.holds(impact)) archive_impact(archive, impact.value());
    // The next step reads only the normals and the velocities of the last touches.
    auto count = static_cast<std::uint32_t>(touches_.count);
    archive.below(count, probe_count + 1);
    if (archive.is_restoring()) touches_.count = count;
    for (Touch& touch : std::span(touches_.items).first(count))
        archive(touch.contact.normal, touch.contact.velocity_mps);
}

} // namespace updraft
