#pragma once

#include <fourcorner/route/detail/tangent/tangent.hpp>

namespace fourcorner::detail {

/// Where a path goes round a pivot.
struct Turn {
    Pivot pivot;
    /// The headings with which it comes and goes, and the angle between them. A start, a goal or a
    /// dot needs none of these.
    Real in{};
    Real out{};
    double angle = 0;
    /// See `FreeArc::has_room`.
    bool has_room = false;

    [[nodiscard]] bool is_corner() const { return pivot.side != Side::none; }
    [[nodiscard]] Real first_place() const { return pivot.place(in); }
    [[nodiscard]] Real last_place() const { return pivot.place(out); }
};

/// Tangents and arcs by turns, from a start to a goal.
using ArcPath = std::vector<Turn>;

[[nodiscard]] double length_of(std::span<const Turn> path);

/// `path` as waypoints. An arc becomes a few legs outside it, which make the whole at most 0.05%
/// longer, and enter no wall by more than half a thousandth.
[[nodiscard]] std::vector<Position> waypoints_of(const ShapeSpace& space,
                                                 std::span<const Turn> path);

} // namespace fourcorner::detail
