#pragma once

#include <fourcorner/geometry/detail/wall.hpp>
#include <fourcorner/route/detail/tangent/four_floats.hpp>
#include <fourcorner/route/detail/tangent/id_range.hpp>

namespace fourcorner::detail {

/// How far past an occluder a place must be, for one to count as hidden from the other.
inline constexpr double occluder_depth = 100 * tolerance;

/// What stops a scan's rays in each cell of a `WallTree`: solid segments, cut to the cell. Where a
/// wall is a bare line or box, they are its outline. Otherwise they lie a little inside it, so that
/// they never close an exact fit.
class Occluders {
public:
    struct Segment {
        Real from;
        Real to;
    };

    /// Where those of one cell are kept.
    struct InCell {
        IdRange segments;
        IdRange hulls;
        std::uint32_t first_batch = 0;
    };

    /// Whether all of `area` is behind the occluders of `piece`.
    [[nodiscard]] static bool bury(const Piece& piece, const Body& body, const Box& area);

    [[nodiscard]] InCell add(const Box& cell, std::span<const Piece> pieces, const Body& body);
    /// For a cell that is solid all through.
    [[nodiscard]] InCell add_buried(const Box& cell);

    [[nodiscard]] std::span<const Segment> segments(const InCell& in) const {
        return in.segments.of(segments_);
    }

    /// From outside the cell, segments that are joined stop the same rays as their convex hull.
    [[nodiscard]] std::span<const IdRange> hulls(const InCell& in) const {
        return in.hulls.of(hulls_);
    }
    [[nodiscard]] std::span<const Real> corners_of(IdRange hull) const {
        return hull.of(hull_corners_);
    }

    /// Whether they plainly cross or pinch a ray that ends at `place`, which is in `cell`.
    [[nodiscard]] bool hide(const InCell& in, const Box& cell, Real place, Real heading,
                            double length) const;

    [[nodiscard]] std::size_t bytes() const;

private:
    /// Four segments, measured from the middle of their cell.
    struct Batch {
        FourFloats x;
        FourFloats y;
        FourFloats step_x;
        FourFloats step_y;
    };

    void add_segment(Vec from, Vec to, const Box& cell);
    /// Takes the segments from `first` on as those of `cell`.
    [[nodiscard]] InCell finish(const Box& cell, std::size_t first);
    void add_hulls(std::span<Segment> segments);
    void add_hull(std::span<const Segment> joined);

    std::vector<Segment> segments_;
    std::vector<Batch> batches_;
    std::vector<IdRange> hulls_;
    std::vector<Real> hull_corners_;
    /// The ends of the segments whose hull is being found.
    std::vector<Real> ends_;
};

} // namespace fourcorner::detail
