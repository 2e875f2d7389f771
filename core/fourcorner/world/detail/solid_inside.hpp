#pragma once

#include <fourcorner/world/detail/world_data.hpp>

namespace fourcorner::detail {

/// Looks for a polygon that holds all of a cell, clear of its edges.
///
/// Polygons in a pile cross each other's edges far more often than there are polygons. A
/// subdivision uses this to skip the cells where those crossings are hidden. A polygon that holds
/// a cell but not its parent has an edge in the parent, so it tries the owners of those edges.
class SolidInside {
public:
    /// The work is kept in proportion to `pieces`, the number that will be tried.
    SolidInside(const WorldData& data, const Box& cell, std::size_t pieces)
        : data_(data), cell_(cell), edges_left_(4 * pieces) {}

    /// False proves nothing: short edges, and polygons of too many, are passed over.
    [[nodiscard]] bool is_in_owner_of(const Piece& piece) {
        return piece.kind == Piece::Kind::edge && squared(piece.b - piece.a) > area_of(cell_) &&
               is_in_polygon(piece.owner);
    }

private:
    [[nodiscard]] bool is_in_polygon(ObstacleId id);

    const WorldData& data_;
    Box cell_;
    std::size_t edges_left_;
};

/// Whether so many obstacles lie about `point` that it is slow to list those that hold it.
[[nodiscard]] bool is_in_a_pile(const WorldData& data, Vec point);

} // namespace fourcorner::detail
