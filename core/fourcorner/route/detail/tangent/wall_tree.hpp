#pragma once

#include <fourcorner/route/detail/tangent/arc_table.hpp>
#include <fourcorner/route/detail/tangent/occluders.hpp>

namespace fourcorner::detail {

/// A k-d tree (Bentley, 1975) of one agent's walls, for scans. Its cells do not overlap, so that a
/// scan can take them from front to back, however long or slanted the walls are. A cell is split or
/// filled only when a scan first comes to it.
class WallTree {
public:
    using CellId = std::uint32_t;
    static constexpr CellId root = 0;
    /// A cell lists the walls that come this near to it.
    static constexpr std::int32_t cell_margin = 2;

    /// A free arc that passes through a cell.
    struct ArcInCell {
        WallCorner corner;
        ArcId id = 0;
        /// The direction of the arc's middle, and the least dot product with it of a direction that
        /// a route may meet the arc in.
        Real middle;
        double least_dot = 0;
    };

    struct Cell {
        enum class State : std::uint8_t { unknown, listed, leaf, split_in_x, split_in_y };

        Box box;
        State state = State::unknown;
        /// Once it is split, the half with the lower coordinates. The other has the next id.
        CellId lower = 0;
        /// While it is `listed`, the pieces whose walls touch it.
        IdRange members{};
        Occluders::InCell occluders{};
        IdRange arcs{};
    };

    explicit WallTree(const ShapeSpace& space);

    /// How many cells there are so far.
    [[nodiscard]] std::size_t size() const { return cells_.size(); }
    /// The root's box holds every corner, with room to spare.
    [[nodiscard]] const Cell& operator[](CellId cell) const { return cells_[cell]; }
    /// The half of a split cell that is nearer to `point`.
    [[nodiscard]] CellId half_with(CellId cell, Vec point) const {
        const Box& lower = cells_[cells_[cell].lower].box;
        const bool is_upper = cells_[cell].state == Cell::State::split_in_x
                                  ? point.x > lower.right
                                  : point.y > lower.bottom;
        return cells_[cell].lower + (is_upper ? 1 : 0);
    }
    /// The cell nearest to `point`, of those that are not split.
    [[nodiscard]] CellId leaf_at(Vec point) const;

    /// The cell, as a leaf or split in two. It lasts until the next call.
    [[nodiscard]] const Cell& open(CellId cell, const ShapeSpace& space, ArcTable& arcs) {
        if (cells_[cell].state < Cell::State::leaf) [[unlikely]] {
            build(cell, space, arcs);
        }
        return cells_[cell];
    }

    [[nodiscard]] const Occluders& occluders() const { return occluders_; }
    [[nodiscard]] std::span<const ArcInCell> arcs(const Cell& leaf) const {
        return leaf.arcs.of(arcs_);
    }

    /// Forgets what the cells that touch `area` hold. Returns how many entries that leaves unused.
    std::size_t forget(const Box& area, CellId cell = root);

    [[nodiscard]] std::size_t bytes() const;

private:
    void build(CellId cell, const ShapeSpace& space, ArcTable& arcs);
    /// Lists the pieces at a cell, from the world's index. False if there are too many, so that it
    /// is better split first.
    [[nodiscard]] bool fetch(CellId cell, const ShapeSpace& space);
    void split(CellId cell, const Body& body);
    void add_arcs(const Box& box, const ShapeSpace& space, ArcTable& arcs);

    std::vector<Cell> cells_;
    std::vector<Piece> pieces_;
    /// Indices into `pieces_`.
    std::vector<std::uint32_t> members_;
    Occluders occluders_;
    std::vector<ArcInCell> arcs_;
    /// The pieces and the corners of the cell that is being built.
    std::vector<Piece> here_;
    std::vector<WallCorner> corners_here_;
};

} // namespace fourcorner::detail
