// Trigonometry and logarithms as polynomials, which give the same bits on every machine and lane count.
#if defined(UPDRAFT_KERNEL_FUNCTIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_FUNCTIONS_INL
#undef UPDRAFT_KERNEL_FUNCTIONS_INL
#else
#define UPDRAFT_KERNEL_FUNCTIONS_INL
#endif

#include "physics/kernel/number-inl.hpp"

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

constexpr float pi = std::numbers::pi_v<float>;

template <class F>
HWY_INLINE F clamp(F value, float low, float high) {
    return min(max(value, F(low)), F(high));
}

// Adding 1.5 * 2^23 pushes the fraction out of the mantissa.
template <class F>
HWY_INLINE F nearest_whole(F a) {
    constexpr float shift = 12582912.0F;
    return (a + shift) - shift;
}

// Coefficients run from the constant term upward. Pairs of them are summed side by side, which makes the
// chain of dependent operations half as long as Horner's.
template <class F, class... Higher>
HWY_INLINE F polynomial(F x, float constant, float linear, Higher... higher) {
    const F pair = constant + x * linear;
    if constexpr (sizeof...(higher) == 0)
        return pair;
    else if constexpr (sizeof...(higher) == 1)
        return pair + (x * x) * F(higher...);
    else
        return pair + (x * x) * polynomial(x, higher...);
}

// These Taylor series are good to float precision within a quarter turn of zero.
template <class F>
HWY_INLINE F sin_near_zero(F x) {
    return x * polynomial(x * x, 1.0F, -1 / 6.0F, 1 / 120.0F, -1 / 5040.0F, 1 / 362880.0F, -1 / 39916800.0F);
}

template <class F>
HWY_INLINE F cos_near_zero(F x) {
    return polynomial(x * x, 1.0F, -1 / 2.0F, 1 / 24.0F, -1 / 720.0F, 1 / 40320.0F, -1 / 3628800.0F,
                      1 / 479001600.0F);
}

template <class F>
HWY_INLINE F sin_of_turns(F turns) {
    const F wrapped = turns - nearest_whole(turns);
    return sin_near_zero(max(min(wrapped, 0.5F - wrapped), -0.5F - wrapped) * (2 * pi));
}

// Returns atan2(y, x) for x >= 0. The coefficients are Abramowitz and Stegun's 4.4.49.
template <class F>
HWY_INLINE F angle_above(F y, F x) {
    const F rise = abs(y);
    const F ratio = min(rise, x) / max(max(rise, x), F(1e-20F));
    const F small =
        ratio * polynomial(ratio * ratio, 1.0F, -0.3333314528F, 0.1999355085F, -0.1420889944F, 0.1065626393F,
                           -0.0752896400F, 0.0429096138F, -0.0161657367F, 0.0028662257F);
    const F angle = select(rise > x, pi / 2 - small, small);
    return select(y < 0.0F, -angle, angle);
}

// Sums the series of 2 atanh(z), about the middle of the mantissa's range.
template <class F>
HWY_INLINE F natural_log(F x) {
    constexpr float middle = std::numbers::sqrt2_v<float>;
    const F z = (mantissa(x) - middle) / (mantissa(x) + middle);
    return (exponent(x) + 0.5F) * std::numbers::ln2_v<float> +
           z * polynomial(z * z, 2.0F, 2 / 3.0F, 2 / 5.0F, 2 / 7.0F);
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
