#pragma once

#include <fourcorner/geometry/detail/compiler.hpp>
#include <fourcorner/geometry/rect.hpp>

#include <cassert>
#include <limits>

/// Integer geometry, in thousandths of a unit. Every coordinate lies within ±`horizon` plus an
/// offset, so a difference fits in 32 bits and a cross product in 64.
namespace fourcorner::detail {

/// Where a world with no bounds ends. It lies outside every obstacle, grown by any offset.
inline constexpr std::int32_t horizon = 1'030'000'000;

/// The least step between two coordinates.
inline constexpr Coord thousandth = Coord::from_thousandths(1);

/// A point or a vector.
struct Vec {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr auto operator<=>(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
};

struct Box {
    std::int32_t left = 0;
    std::int32_t top = 0;
    std::int32_t right = 0;
    std::int32_t bottom = 0;

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

inline constexpr Box everywhere{-horizon, -horizon, horizon, horizon};

/// Touches no box, and adds nothing to one that encloses it.
inline constexpr Box nowhere{
    std::numeric_limits<std::int32_t>::max(), std::numeric_limits<std::int32_t>::max(),
    std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::min()};

/// One of the four quadrants round a point. Bit 0 is set for those on the left, bit 1 for the
/// upper.
using Quadrant = std::uint32_t;
inline constexpr Quadrant flip_x = 1;
inline constexpr Quadrant flip_y = 2;
inline constexpr Quadrant quadrant_count = 4;

constexpr Quadrant opposite(Quadrant quadrant) {
    return quadrant ^ flip_x ^ flip_y;
}

constexpr std::int32_t sign_x(Quadrant quadrant) {
    return (quadrant & flip_x) != 0 ? -1 : 1;
}

constexpr std::int32_t sign_y(Quadrant quadrant) {
    return (quadrant & flip_y) != 0 ? -1 : 1;
}

/// Reflects `step` from `quadrant` into the one where x and y are positive, or back.
constexpr Vec mirrored(Vec step, Quadrant quadrant) {
    return {step.x * sign_x(quadrant), step.y * sign_y(quadrant)};
}

constexpr Quadrant quadrant_of(Vec step) {
    return (step.x < 0 ? flip_x : 0) | (step.y < 0 ? flip_y : 0);
}

/// The corner of `box` from which its inside lies in quadrant `body`.
constexpr Vec corner_of(const Box& box, Quadrant body) {
    return {sign_x(body) > 0 ? box.left : box.right, sign_y(body) > 0 ? box.top : box.bottom};
}

constexpr std::int64_t cross(Vec a, Vec b) {
    return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}

constexpr std::int64_t dot(Vec a, Vec b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

constexpr std::int64_t squared(Vec step) {
    return dot(step, step);
}

inline double norm(Vec step) {
    return std::sqrt(static_cast<double>(squared(step)));
}

constexpr Box spanning(Vec a, Vec b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

constexpr Box box_at(Vec point) {
    return {point.x, point.y, point.x, point.y};
}

constexpr Vec middle_of(const Box& box) {
    return {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

constexpr std::int64_t area_of(const Box& box) {
    return std::int64_t{box.right - box.left} * (box.bottom - box.top);
}

constexpr Box grown(const Box& box, std::int32_t margin) {
    return {box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

constexpr Box grown(const Box& box, Vec margin) {
    return {box.left - margin.x, box.top - margin.y, box.right + margin.x, box.bottom + margin.y};
}

constexpr Box enclosing(const Box& a, const Box& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

/// Meaningful only for boxes that touch.
constexpr Box intersection(const Box& a, const Box& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

/// Whether the boxes share a point, edges included.
constexpr bool touches(const Box& a, const Box& b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/// Whether `point` is in `box` or on its edge. It does not branch.
constexpr bool contains(const Box& box, Vec point) {
    return ((point.x - box.left) | (box.right - point.x) | (point.y - box.top) |
            (box.bottom - point.y)) >= 0;
}

/// Whether `b`, which may be a line or a point, enters the interior of `a`.
constexpr bool overlaps(const Box& a, const Box& b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

constexpr Vec nearest_in(const Box& box, Vec point) {
    return {std::clamp(point.x, box.left, box.right), std::clamp(point.y, box.top, box.bottom)};
}

/// A directed line segment: one straight part of a route.
struct Leg {
    Vec from;
    Vec to;

    /// The least and greatest of `cross(to - from, corner - from)` over the corners of `box`. They
    /// differ in sign when the leg's line cuts the box, and one is 0 when it grazes it.
    [[nodiscard]] constexpr std::pair<std::int64_t, std::int64_t> sides_of(const Box& box) const {
        const Vec step = to - from;
        const Quadrant least = quadrant_of({-step.y, step.x});
        return {cross(step, corner_of(box, least) - from),
                cross(step, corner_of(box, opposite(least)) - from)};
    }

    [[nodiscard]] constexpr bool enters(const Box& box) const {
        const auto [least, greatest] = sides_of(box);
        return least < 0 && greatest > 0 && overlaps(box, spanning(from, to));
    }
};

/// Converts to 32 bits, clamped to ±`horizon`.
constexpr std::int32_t narrow(Coord coord) {
    return static_cast<std::int32_t>(
        std::clamp<std::int64_t>(coord.thousandths(), -horizon, horizon));
}

constexpr Vec to_vec(Point point) {
    return {narrow(point.x), narrow(point.y)};
}

constexpr Box to_box(const Rect& rect) {
    return {narrow(rect.left), narrow(rect.top), narrow(rect.right), narrow(rect.bottom)};
}

constexpr Point to_point(Vec point) {
    return {Coord::from_thousandths(point.x), Coord::from_thousandths(point.y)};
}

constexpr Position to_position(Vec point) {
    return {point.x / 1e3, point.y / 1e3};
}

constexpr Rect to_rect(const Box& box) {
    return {Coord::from_thousandths(box.left), Coord::from_thousandths(box.top),
            Coord::from_thousandths(box.right), Coord::from_thousandths(box.bottom)};
}

} // namespace fourcorner::detail
