#pragma once

#include <fourcorner/route/detail/tangent/tangent_scan.hpp>

namespace fourcorner::detail {

/// For each cell of a `WallTree`, the beams that come into it from the arcs: its potentially
/// visible set (Airey, Rohlf and Brooks, 1990). It is gathered from the scans that the graph makes
/// anyway. Once every arc has been scanned, it gives the tangents from a start or a goal with no
/// scan of their own.
class SightIndex {
public:
    /// Keeps the beams of a scan of a whole directed arc, in place of any earlier ones.
    void record(DirectedArcId directed_arc, std::span<const CellBeam> beams);
    void forget(DirectedArcId directed_arc);
    /// False only if the recorded beams of a directed arc, which leave `eye`, do not reach `area`.
    [[nodiscard]] bool may_reach(const WallTree& tree, DirectedArcId directed_arc, const Pivot& eye,
                                 const Box& area) const;
    /// To be called when the world is edited.
    void unfinish() { first_in_cell_.clear(); }

    /// True once it has been given more than it may keep. It then keeps nothing.
    [[nodiscard]] bool is_overfull() const { return is_overfull_; }
    [[nodiscard]] bool is_finished() const { return !first_in_cell_.empty(); }
    /// To be called once every arc in `tree` is recorded.
    void finish(const WallTree& tree);

    /// Finds what `TangentScan` would for a free place. False if that is too near the edge of a
    /// cell, or a circle, for the arcs' beams to tell.
    [[nodiscard]] bool find_tangents(const WallTree& tree, const ArcTable& arcs, Real place,
                                     std::vector<TangentCandidate>& tangents) const;

    [[nodiscard]] std::size_t bytes() const;

private:
    struct ArcBeam {
        DirectedArcId directed_arc = 0;
        /// As angles of a `CellBeam`, but with whole turns taken off, to lie from -1 to 3.
        float middle = 0;
        float half_width = 0;
    };

    /// Adds the tangents from `place`, which is in `leaf`, along the beams that come into `cell`.
    void add_tangents(const WallTree& tree, const ArcTable& arcs, WallTree::CellId cell,
                      const WallTree::Cell& leaf, Real place,
                      std::vector<TangentCandidate>& tangents) const;

    bool is_overfull_ = false;
    std::vector<CellBeam> recorded_;
    /// For each directed arc, its part of `recorded_`.
    std::vector<IdRange> by_arc_;
    /// The same beams in order of their cells, and where each cell's begin.
    std::vector<ArcBeam> by_cell_;
    std::vector<std::uint32_t> first_in_cell_;
};

} // namespace fourcorner::detail
