#pragma once

#include <fourcorner/geometry/detail/body.hpp>
#include <fourcorner/geometry/shape.hpp>

#include <stdexcept>

/// Range checks for the public API's arguments. Out of range, the exact arithmetic would overflow.
namespace fourcorner::detail {

inline void require(bool condition, const char* message) {
    if (!condition) {
        throw std::invalid_argument(message);
    }
}

/// Allows `offset_limit` beyond the range, since a route round an obstacle at the edge goes there.
inline Vec checked(Point point) {
    constexpr Rect range =
        grown(Rect{-coord_limit, -coord_limit, coord_limit, coord_limit}, offset_limit);
    require(contains(range, point), "fourcorner: a point must lie within ±1,000,000");
    return to_vec(point);
}

inline Box checked(const Rect& rect) {
    require(is_valid(rect), "fourcorner: a rectangle must have an area and lie within ±1,000,000");
    return to_box(rect);
}

/// Returns the bounding box.
inline Box checked_shape(const Shape& shape) {
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        return checked(*rect);
    }
    require(is_valid_shape(shape),
            "fourcorner: a shape must lie within ±1,000,000, with no negative radius, and with 2 "
            "(for a polygon 3) to 100,000 points");
    return to_box(bounding_box(shape));
}

inline Agent checked(const Agent& agent) {
    require(is_valid_agent(agent),
            "fourcorner: an agent's width and height must be above 0 and at most 20,000");
    return agent;
}

inline Body checked_body(Coord offset, const Agent& agent) {
    require(offset >= 0 && offset <= offset_limit,
            "fourcorner: an offset must be from 0 to 10,000");
    if (agent != Agent{}) {
        require(offset <= offset_limit_for(checked(agent)),
                "fourcorner: an agent's height must be at most 20,000");
    }
    return body_of(agent, narrow(offset));
}

} // namespace fourcorner::detail
