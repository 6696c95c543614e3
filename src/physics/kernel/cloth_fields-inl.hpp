// Access to a cloth's fields, some lanes at a time.
#if defined(UPDRAFT_KERNEL_CLOTH_FIELDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_CLOTH_FIELDS_INL
#undef UPDRAFT_KERNEL_CLOTH_FIELDS_INL
#else
#define UPDRAFT_KERNEL_CLOTH_FIELDS_INL
#endif

#include "physics/cloth/solver.hpp"
#include "physics/kernel/vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

using cloth::block_size;
using cloth::pack_width;
using Vectors = Vec3<Lanes>;

HWY_INLINE Vectors load_vectors(const float* field, int offset) {
    return {load(field + offset), load(field + offset + pack_width), load(field + offset + 2 * pack_width)};
}

HWY_INLINE Lanes load_scalars(const float* field, int offset) {
    return load(field + offset + 3 * pack_width);
}

HWY_INLINE Lanes load(const cloth::LaneValues& values, int lane) { return load(values.lanes.data() + lane); }

HWY_INLINE void store_vectors(const Vectors& value, float* field, int offset) {
    store(value.x, field + offset);
    store(value.y, field + offset + pack_width);
    store(value.z, field + offset + 2 * pack_width);
}

HWY_INLINE void add_vectors(const Vectors& value, float* field, int offset) {
    store_vectors(load_vectors(field, offset) + value, field, offset);
}

// These two types reach the vertices at one end of a pack, from a given lane on. The first serves a grid, and
// the second any other mesh.
struct AdjacentEnds {
    static HWY_INLINE Vectors read(const float* field, int end, int lane) {
        return load_vectors(field, end + lane);
    }
    static HWY_INLINE void write(const Vectors& value, float* field, int end, int lane) {
        store_vectors(value, field, end + lane);
    }
};

struct ScatteredEnds {
    const cloth::LaneOffsets* lists;

    HWY_INLINE Vectors read(const float* field, int end, int lane) const {
        std::array<float, block_size> block;
        for (int i = 0; i < lane_count; ++i)
            for (int axis = 0; axis < 3 * pack_width; axis += pack_width)
                block[axis + i] = field[axis + lists[end][lane + i]];
        return load_vectors(block.data(), 0);
    }
    HWY_INLINE void write(const Vectors& value, float* field, int end, int lane) const {
        std::array<float, block_size> block;
        store_vectors(value, block.data(), 0);
        for (int i = 0; i < lane_count; ++i)
            for (int axis = 0; axis < 3 * pack_width; axis += pack_width)
                field[axis + lists[end][lane + i]] = block[axis + i];
    }
};

// Returns the offset of the next lanes, skipping to the next block at the end of one.
HWY_INLINE int next_lanes(int offset) {
    const int next = offset + lane_count;
    return next % pack_width == 0 ? next + block_size - pack_width : next;
}

// Returns the mean velocity over the last air step.
HWY_INLINE Vectors mean_velocity_at(int offset, float air_dt_s, const cloth::State& state) {
    return (load_vectors(state.position_m.data(), offset) - load_vectors(state.earlier_m.data(), offset)) *
           (1 / air_dt_s);
}

HWY_INLINE Lanes height_above_ground(const cloth::StepSettings& settings, const Vectors& position_m) {
    return dot(position_m, broadcast<Lanes>(settings.ground_normal)) - settings.ground_offset_m;
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
