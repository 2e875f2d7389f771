#pragma once

#include <fourcorner/route/detail/tangent/tangent.hpp>

namespace fourcorner::detail {

/// A part of a corner's circle that no wall covers, so that a route can bend along it. At a sharp
/// corner the circle is vanishingly small, and the arc tells which bends go round the corner.
struct FreeArc {
    /// From the centre to its two ends, clockwise on the screen. They are of length 1.
    Real first;
    Real last;
    /// The angle between them.
    double sweep = 0;
    /// No other wall comes near, so that the legs of a walk round it need not be checked.
    bool has_room = false;
    /// The first of the obstacles whose walls have this corner.
    ObstacleId owner = 0;

    [[nodiscard]] bool is_whole_circle() const { return sweep == full_turn; }

    /// From the centre to the middle of the arc.
    [[nodiscard]] Real middle() const { return halfway_round(first, last, sweep, Side::right); }

    /// The heading of a route as it comes onto the arc, and as it leaves it at the other end.
    [[nodiscard]] Real first_heading(Side side) const {
        return right_of(side == Side::right ? first : last) * sign_of(side);
    }
    [[nodiscard]] Real last_heading(Side side) const {
        return right_of(side == Side::right ? last : first) * sign_of(side);
    }

    /// The angle that a route has turned along the arc by the time that it has `heading`. Off the
    /// arc it is below 0 or above `sweep`, whichever end is nearer.
    [[nodiscard]] double progress(Side side, Real heading) const {
        const Real turned = relative_to(first_heading(side), heading);
        const double angle = angle_of({turned.x, turned.y * sign_of(side)});
        return angle > half_turn + sweep / 2 ? angle - full_turn : angle;
    }

    /// How far `progress` is off the arc. On it, it is not above 0.
    [[nodiscard]] double angle_off(double progress) const {
        return std::max(-progress, progress - sweep);
    }
};

/// How far from a corner's centre a wall can make a difference to its arcs. It takes in the legs
/// that an arc is walked as.
constexpr std::int32_t reach_of_corner(std::int32_t radius) {
    return radius == 0 ? 0 : radius + radius / 32 + 2;
}

/// Appends the free arcs of the circle of `radius` round `centre`, which is a corner of some wall.
/// `near` must have every piece whose wall is within `reach_of_corner`. A corner on a straight
/// stretch of outline has no arcs, since no taut route turns there.
void add_free_arcs(const Body& body, std::span<const Piece> near, Vec centre, std::int32_t radius,
                   std::vector<FreeArc>& arcs);

} // namespace fourcorner::detail
