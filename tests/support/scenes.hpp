// Throws and worlds that several tests share.
#pragma once

#include <updraft/updraft.hpp>

#include <glm/geometric.hpp>

#include <functional>
#include <memory>
#include <string>

namespace updraft::test {

// A golf disc as a user would write it.
extern const std::string golf_disc_file;

// Two made-up rows with the columns of a TechDisc export.
extern const std::string techdisc_file;

// Twelve throws of a disc as CSV, with where they land.
std::string measured_sheet(const std::string& body);

constexpr Air vacuum{.density_kgm3 = 0};

std::shared_ptr<const Body> golf_disc();
Throw throw_of(const std::string& body, const Release& release, const Air& air = {});
// With the release from the body's file.
Throw usual_throw(const std::string& body);
FlightRecord recorded(const Throw& setup);

// 129 points a side, of one surface.
std::shared_ptr<const World> land(const std::function<double(double east_m, double north_m)>& height_m,
                                  Surface surface = Surface::Grass, double cell_m = 2, WorldDef def = {});
std::shared_ptr<const World> level_land(Surface surface, WorldDef def = {});

// Level grass with two holes, a javelin field and a range, all facing north.
extern const std::string small_course_file;
std::shared_ptr<const World> small_course();

bool is_finite(const FlightRecord& flight);
// The most by which the energy ever exceeds its least value so far.
double greatest_energy_gain_j(const FlightRecord& flight);
double ground_run_m(const FlightResult& result);

} // namespace updraft::test
