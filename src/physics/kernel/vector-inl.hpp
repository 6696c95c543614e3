// Vectors and quaternions over the kernel's number type.
#if defined(UPDRAFT_KERNEL_VECTOR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_VECTOR_INL
#undef UPDRAFT_KERNEL_VECTOR_INL
#else
#define UPDRAFT_KERNEL_VECTOR_INL
#endif

#include "physics/kernel/functions-inl.hpp"
#include "physics/kernel/types.hpp"

#include <type_traits>

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

template <class F, class Stored = float>
HWY_INLINE Vec3<F> broadcast(const Vec3<Stored>& a) {
    return {F(a.x), F(a.y), F(a.z)};
}

template <class F>
HWY_INLINE Vec3<F> operator+(const Vec3<F>& a, const Vec3<F>& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

template <class F>
HWY_INLINE Vec3<F> operator-(const Vec3<F>& a, const Vec3<F>& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <class F>
HWY_INLINE Vec3<F> operator*(const Vec3<F>& a, std::type_identity_t<F> scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}

template <class F>
HWY_INLINE F dot(const Vec3<F>& a, const Vec3<F>& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class F>
HWY_INLINE Vec3<F> cross(const Vec3<F>& a, const Vec3<F>& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// The length is never quite zero, so it is always safe to divide by.
template <class F>
HWY_INLINE F length(const Vec3<F>& a) {
    return sqrt(dot(a, a) + 1e-24F);
}

template <class F>
HWY_INLINE Quat<F> operator*(const Quat<F>& a, const Quat<F>& b) {
    return {a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z, a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
            a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x, a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w};
}

template <class F>
HWY_INLINE Vec3<F> to_world(const Quat<F>& attitude, const Vec3<F>& local) {
    const Vec3<F> half{attitude.x, attitude.y, attitude.z};
    const Vec3<F> side = cross(half, local) * 2.0F;
    return local + side * attitude.w + cross(half, side);
}

template <class F>
HWY_INLINE Vec3<F> to_local(const Quat<F>& attitude, const Vec3<F>& world) {
    return to_world(Quat<F>{-attitude.w, attitude.x, attitude.y, attitude.z}, world);
}

// Returns local z in the world's frame.
template <class F>
HWY_INLINE Vec3<F> axis_of(const Quat<F>& q) {
    return {2.0F * (q.x * q.z + q.w * q.y), 2.0F * (q.y * q.z - q.w * q.x),
            1.0F - 2.0F * (q.x * q.x + q.y * q.y)};
}

template <class F>
HWY_INLINE Quat<F> rotation(const Vec3<F>& unit_axis, F angle_rad) {
    const F half_rad = 0.5F * angle_rad - pi * nearest_whole(angle_rad * (0.5F / pi));
    const F sine = sin_near_zero(half_rad);
    return {cos_near_zero(half_rad), unit_axis.x * sine, unit_axis.y * sine, unit_axis.z * sine};
}

// Multiplies by a rotation about z, leaving out the terms that are zero.
template <class F>
HWY_INLINE Quat<F> turned_about_own_z(const Quat<F>& q, F angle_rad) {
    const Quat<F> turn = rotation(broadcast<F>({0, 0, 1}), angle_rad);
    return {q.w * turn.w - q.z * turn.z, q.x * turn.w + q.y * turn.z, q.y * turn.w - q.x * turn.z,
            q.w * turn.z + q.z * turn.w};
}

// Takes one Newton step, which is enough for the rounding that one product adds.
template <class F>
HWY_INLINE Quat<F> renormalised(const Quat<F>& q) {
    const F scale = 1.5F - 0.5F * (q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z);
    return {q.w * scale, q.x * scale, q.y * scale, q.z * scale};
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
