#pragma once

#include <fourcorner/world/detail/shape_space.hpp>

/// The router for true shapes. A shortest route among convex walls with round corners runs along
/// tangents between those corners, and along their arcs (Laumond, 1987).
namespace fourcorner::detail {

/// A circle that a route passes on one side: a corner of a wall, with the wall's radius. A start or
/// a goal is one with no radius and no side.
struct Pivot {
    Real centre;
    double radius = 0;
    /// The side of the route that the centre is on.
    Side side = Side::none;

    /// How far to the right of the route the centre is.
    [[nodiscard]] double lean() const { return radius * sign_of(side); }

    /// Where a route that goes round this is while it has `heading`.
    [[nodiscard]] Real place(Real heading) const { return centre - right_of(heading) * lean(); }

    [[nodiscard]] RealSegment::End end(Real heading) const {
        return side == Side::none ? RealSegment::End::at(centre)
                                  : RealSegment::End{place(heading), side, radius == 0};
    }
};

/// The direction halfway between two of length 1, where the turn from the first to the second is
/// through `angle` and towards `side`.
inline Real halfway_round(Real from, Real to, double angle, Side side) {
    // The sum of two directions is lost in rounding near a half turn, and their difference near
    // none.
    return angle > half_turn / 2 && angle < 3 * half_turn / 2
               ? right_of(unit(from - to)) * sign_of(side)
               : unit(from + to) * (angle < half_turn ? 1 : -1);
}

/// The straight way from one pivot to another.
struct Tangent {
    /// Of length 1.
    Real heading;
    double length = 0;
};

/// None if the two circles overlap so that there is no such way, or have the same centre.
inline std::optional<Tangent> tangent_between(const Pivot& from, const Pivot& to) {
    const Real step = to.centre - from.centre;
    const double across = to.lean() - from.lean();
    const double squared_length = squared(step) - across * across;
    if (squared_length > 0) {
        const double length = std::sqrt(squared_length);
        return Tangent{(step * length - right_of(step) * across) * (1 / squared(step)), length};
    }
    if (step == Real{} || squared_length < -2 * tolerance * std::abs(across)) {
        return std::nullopt;
    }
    return Tangent{right_of(unit(step)) * (across > 0 ? -1 : 1), 0};
}

} // namespace fourcorner::detail
