#pragma once

#include <fourcorner/route/detail/tangent/beams.hpp>
#include <fourcorner/route/detail/tangent/wall_tree.hpp>

namespace fourcorner::detail {

/// A bend this far the wrong way, in radians, still counts as taut. It is legal either way, and
/// rounding must not lose a route that goes straight past a corner.
inline constexpr double bend_slack = 1e-6;

/// A tangent to a directed arc, not yet tested for obstacles.
struct TangentCandidate {
    Tangent tangent;
    DirectedArcId target = 0;
    /// It grows with the heading.
    double order = 0;
};

/// The rays that leave a pivot, with headings that turn from `first` to `last` as a route round it
/// does. By default they are all the rays of a point.
struct Rays {
    Pivot eye;
    Real first{1, 0};
    Real last{1, 0};
    /// Roughly the angle between those.
    double sweep = full_turn;
    /// They begin this much before `first`.
    double slack = 0;
};

/// Some rays that come into a cell. Their angles are the `pseudo_angle`s of their headings, give or
/// take a full turn, and mirrored in y if their eye is on the left.
struct CellBeam {
    WallTree::CellId cell = 0;
    float begin = 0;
    float end = 0;
};

/// Puts tangents along `rays` in order. Of those with one heading, it keeps only the nearest that a
/// route can pass. That also makes routes the same, whichever of the others a scan chanced to find.
void drop_those_in_line(std::vector<TangentCandidate>& tangents, const ArcTable& arcs,
                        const Rays& rays);

/// Finds the tangents from a pivot that may be clear. It follows the rays through a `WallTree`, a
/// quadrant at a time and from front to back, so its cost follows what is in sight.
///
/// It leaves out a clear tangent only if that grazes another corner on its way. A route then gets
/// there by way of that corner.
class TangentScan {
public:
    explicit TangentScan(const ShapeSpace& space) : tree_(space) {}

    /// False if it gave up, having looked into `most_leaves` cells.
    bool scan(const ShapeSpace& space, ArcTable& arcs, const Rays& rays,
              std::size_t most_leaves = ~std::size_t{0});

    /// What the last scan found. Some of them may be blocked.
    [[nodiscard]] std::span<const TangentCandidate> candidates() const { return candidates_; }
    /// Where the rays of the last scan went, if it was from an arc.
    [[nodiscard]] std::span<const CellBeam> cell_beams() const { return cell_beams_; }
    /// An edit outside this box would not change what the last scan found.
    [[nodiscard]] const Box& extent() const { return extent_; }
    /// How many cells all the scans have looked into.
    [[nodiscard]] std::size_t work() const { return leaves_; }

    [[nodiscard]] WallTree& tree() { return tree_; }
    [[nodiscard]] std::size_t bytes() const;

private:
    class Quarter;

    WallTree tree_;
    Beams beams_;
    std::vector<TangentCandidate> candidates_;
    std::vector<CellBeam> cell_beams_;
    Box extent_;
    std::size_t leaves_ = 0;
    /// The count of `leaves_` at which the scan in hand gives up.
    std::size_t last_leaf_ = 0;

    /// Once the first ray has grazed a corner, the rays up to `angle` need go no further than
    /// `length`. Otherwise every corner of a row would look along the whole of it.
    struct Shadow {
        double angle = 0;
        double length = infinity;
    } shadow_;
};

} // namespace fourcorner::detail
