// The height of the ground within one cell of a heightmap.
#if defined(UPDRAFT_KERNEL_GROUND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_GROUND_INL
#undef UPDRAFT_KERNEL_GROUND_INL
#else
#define UPDRAFT_KERNEL_GROUND_INL
#endif

#include "physics/kernel/number-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

template <class F>
struct CellHeights {
    F south_west_m, south_east_m, north_west_m, north_east_m;
};

// The plane of one triangle: its height at a point, and its rise across the cell.
template <class F>
struct GroundPlane {
    F height_m, east_rise_m, north_rise_m;
};

// `east` and `north` run from 0 to 1 across the cell.
template <class F>
HWY_INLINE GroundPlane<F> ground_plane(const CellHeights<F>& cell, F east, F north) {
    const auto below_cut = east > north;
    const F east_rise_m =
        select(below_cut, cell.south_east_m - cell.south_west_m, cell.north_east_m - cell.north_west_m);
    const F north_rise_m =
        select(below_cut, cell.north_east_m - cell.south_east_m, cell.north_west_m - cell.south_west_m);
    // The height is written as a blend of the corners, so that asking for it alone takes no branch.
    const F along_cut = min(east, north);
    const F rise_m = along_cut * (cell.north_east_m - cell.south_west_m) +
                     (east - along_cut) * (cell.south_east_m - cell.south_west_m) +
                     (north - along_cut) * (cell.north_west_m - cell.south_west_m);
    return {cell.south_west_m + rise_m, east_rise_m, north_rise_m};
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
