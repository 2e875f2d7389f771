#pragma once

#include <fourcorner/geometry/detail/box.hpp>

#include <limits>
#include <numbers>

/// Floating-point geometry, for the places that whole numbers cannot hold: tangent points, arcs and
/// the crossings of outlines. Like `Vec`, it counts in thousandths of a unit.
namespace fourcorner::detail {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double half_turn = std::numbers::pi;
inline constexpr double full_turn = 2 * half_turn;

/// Two places this close, in thousandths, count as touching. It is well above the rounding error of
/// a double at the edge of the world. Whole numbers decide whether a gap this tight is open.
inline constexpr double tolerance = 1e-4;

/// A point, or the step between two.
struct Real {
    double x = 0;
    double y = 0;

    friend constexpr auto operator<=>(Real, Real) = default;
    friend constexpr Real operator+(Real a, Real b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Real operator-(Real a, Real b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Real operator*(Real a, double factor) { return {a.x * factor, a.y * factor}; }
};

constexpr Real to_real(Vec point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

constexpr Real to_real(Position place) {
    return {place.x * 1e3, place.y * 1e3};
}

constexpr Position to_position(Real point) {
    return {point.x / 1e3, point.y / 1e3};
}

/// The nearest whole point. Anything beyond the horizon is brought back to it.
inline Vec rounded(Real point) {
    const auto whole = [](double value) {
        return static_cast<std::int32_t>(
            std::floor(std::clamp<double>(value, -horizon, horizon) + 0.5));
    };
    return {whole(point.x), whole(point.y)};
}

/// A box of whole thousandths that holds both points with room to spare.
inline Box box_round(Real a, Real b) {
    return grown(spanning(rounded(a), rounded(b)), 1);
}

constexpr double cross(Real a, Real b) {
    return a.x * b.y - a.y * b.x;
}

constexpr double dot(Real a, Real b) {
    return a.x * b.x + a.y * b.y;
}

constexpr double squared(Real step) {
    return dot(step, step);
}

inline double norm(Real step) {
    return std::sqrt(squared(step));
}

/// `step` must not be zero.
inline Real unit(Real step) {
    const double length = norm(step);
    return {step.x / length, step.y / length};
}

/// `step` after a quarter turn from x towards y. On the screen it points to the step's right.
template <class Step>
constexpr Step right_of(Step step) {
    return {-step.y, step.x};
}

constexpr Real midway(Real a, Real b) {
    return (a + b) * 0.5;
}

constexpr Real nearest_on_segment(Real a, Real b, Real point) {
    const Real step = b - a;
    const double along = dot(point - a, step);
    if (along <= 0) {
        return a;
    }
    return along >= squared(step) ? b : a + step * (along / squared(step));
}

/// A number from 0 to 4 that grows with the angle from the x axis round to `direction`, and is
/// cheaper to find. It is 1 for each quarter turn.
inline double pseudo_angle(Real direction) {
    const double share = direction.y / (std::abs(direction.x) + std::abs(direction.y));
    if (direction.x < 0) {
        return 2 - share;
    }
    return direction.y < 0 ? 4 + share : share;
}

/// The direction, of length 1, that has this `pseudo_angle`.
inline Real direction_at(double pseudo) {
    const double x = std::abs(pseudo - 2) - 1;
    return unit({x, pseudo <= 2 ? 1 - std::abs(x) : std::abs(x) - 1});
}

/// `direction`, in a frame whose x axis runs along `base`.
constexpr Real relative_to(Real base, Real direction) {
    return {dot(base, direction), cross(base, direction)};
}

/// The angle from the x axis round to `direction`, from 0 to a full turn. Unlike `std::atan2` it
/// gives the same digits with every standard library, so routes that tie are the same everywhere.
inline double angle_of(Real direction) {
    const double x = std::abs(direction.x);
    const double y = std::abs(direction.y);
    const auto [low, high] = std::minmax(x, y);
    // The tangent of a quarter of the angle to the nearer axis is below 0.2, so that eleven terms
    // of the arctangent's Taylor series reach the last digit.
    const double of_half = low / (high + std::sqrt(x * x + y * y));
    const double of_quarter = of_half / (1 + std::sqrt(1 + of_half * of_half));
    double series = 0;
    FOURCORNER_UNROLL(11)
    for (int odd = 21; odd > 0; odd -= 2) {
        series = 1.0 / odd - of_quarter * of_quarter * series;
    }
    double angle = 4 * of_quarter * series;
    angle = y > x ? half_turn / 2 - angle : angle;
    angle = direction.x < 0 ? half_turn - angle : angle;
    return direction.y < 0 ? full_turn - angle : angle;
}

} // namespace fourcorner::detail
