#pragma once

#include <fourcorner/route/detail/tangent/free_arcs.hpp>
#include <fourcorner/route/detail/tangent/id_range.hpp>

namespace fourcorner::detail {

using ArcId = std::uint32_t;

/// A free arc with a direction of travel: twice the arc's id, plus 1 if its centre is on the right.
using DirectedArcId = std::uint32_t;

constexpr DirectedArcId directed(ArcId arc, Side side) {
    return 2 * arc + (side == Side::right ? 1 : 0);
}

/// The circle at a corner of a wall.
struct WallCorner {
    Vec centre;
    std::int32_t radius = 0;

    /// An edit outside this box leaves the corner's arcs as they are.
    [[nodiscard]] Box reach() const { return grown(box_at(centre), reach_of_corner(radius)); }

    friend constexpr auto operator<=>(const WallCorner&, const WallCorner&) = default;
};

/// The free arcs of the corners that have been asked about. An id is never used twice.
class ArcTable {
public:
    [[nodiscard]] std::size_t size() const { return spans_.size(); }
    [[nodiscard]] const FreeArc& span(ArcId arc) const { return spans_[arc]; }
    [[nodiscard]] const WallCorner& corner(ArcId arc) const { return corners_[arc]; }

    [[nodiscard]] Pivot pivot(DirectedArcId directed_arc) const {
        const auto [centre, radius] = corner(directed_arc / 2);
        return {to_real(centre), static_cast<double>(radius),
                directed_arc % 2 == 0 ? Side::left : Side::right};
    }

    /// `pieces` are all those whose walls touch `area`. They spare a search of the world's index,
    /// if the corner's reach is within that.
    [[nodiscard]] IdRange arcs_of(const ShapeSpace& space, const WallCorner& corner,
                                  std::span<const Piece> pieces = {}, const Box& area = {});

    /// Forgets the corners that an edit of `wall` may change. Returns a box round them and it.
    [[nodiscard]] Box forget_near(const Box& wall);

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Entry {
        WallCorner corner;
        /// None if it is to be worked out.
        std::optional<IdRange> arcs{};
    };

    [[nodiscard]] Entry& entry_for(const WallCorner& corner);
    [[nodiscard]] std::uint32_t& slot_for(const WallCorner& corner);

    std::vector<Entry> entries_;
    /// A hash table with linear probing. A slot holds an index into `entries_` plus 1, or else 0.
    std::vector<std::uint32_t> slots_;
    std::vector<FreeArc> spans_;
    std::vector<WallCorner> corners_;
    std::vector<Piece> near_;
};

} // namespace fourcorner::detail
