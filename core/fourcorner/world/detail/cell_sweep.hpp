#pragma once

#include <fourcorner/geometry/detail/disjoint_sets.hpp>
#include <fourcorner/world/detail/trapezoidal_map.hpp>

namespace fourcorner::detail {

/// A rectangle whose sides need not be whole.
struct Cell {
    Real low;
    Real high;
};

/// A free stretch of one side of a cell, and the slab behind it.
struct CellPortal {
    double begin = 0;
    double end = 0;
    std::uint32_t slab = 0;
};

/// The portals on each side of a cell, in rising order. Index 0 is left and right, 1 top and
/// bottom.
struct Portals {
    std::array<std::vector<CellPortal>, 2> low;
    std::array<std::vector<CellPortal>, 2> high;
};

/// Cuts the free space of one small cell after another into slabs, and keeps which are joined. It
/// compares every outline in a cell with every other.
class CellSweep {
public:
    /// Adds a convex obstacle to the next cell. See `add_outline` for `margin`.
    void add_wall(const Wall& wall, double margin, Real shift = {});
    /// Sweeps `cell` from left to right, and forgets the walls.
    [[nodiscard]] Portals sweep(const Cell& cell);

    /// Joins the slabs behind portals that overlap.
    void join(std::span<const CellPortal> one_side, std::span<const CellPortal> other_side);

    [[nodiscard]] TrapezoidalMap finish() &&;

private:
    /// The part of a vertical line that one wall covers, by the wall's two curves there.
    struct Cover {
        double top_y = 0;
        double bottom_y = 0;
        const Curve* top = nullptr;
        const Curve* bottom = nullptr;
    };

    /// A free part of one vertical strip.
    struct Opening {
        const Curve* top = nullptr;
        const Curve* bottom = nullptr;
        CellPortal left;
        CellPortal right;
    };

    void find_strip_edges(const Cell& cell);
    void find_covers(double x);
    void find_openings(double left, double right);
    void extend_slabs(double left, double right);

    /// The cell's top and bottom, as curves.
    Curve ceiling_;
    Curve floor_;
    /// The outlines of the walls, one after another, and where each one ends.
    std::vector<Curve> curves_;
    std::vector<std::size_t> ends_;
    /// Where a curve begins, ends or crosses another. Between two of these, all keep their order.
    std::vector<double> strip_edges_;
    std::vector<const Curve*> near_curves_;
    std::vector<Real> crossings_;
    std::vector<Cover> covers_;
    std::vector<Opening> openings_;
    std::vector<Opening> last_openings_;

    std::deque<Slab> slabs_;
    DisjointSets joined_;
};

} // namespace fourcorner::detail
