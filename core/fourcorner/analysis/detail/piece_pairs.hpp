#pragma once

#include <fourcorner/geometry/detail/clearance.hpp>
#include <fourcorner/world/detail/shape_space.hpp>

namespace fourcorner::detail {

/// Every piece of a world, the bounds' included, under one numbering.
class PieceTable {
public:
    explicit PieceTable(const ShapeSpace& space);

    [[nodiscard]] const ShapeSpace& space() const { return space_; }
    /// Every id is below this. Not all are in use.
    [[nodiscard]] std::size_t size() const { return pieces_.size(); }
    [[nodiscard]] const Piece& operator[](std::uint32_t id) const { return pieces_[id]; }

    /// Calls `visit(id, piece)` on the pieces in the lanes that `select(node)` gives.
    template <class Select, class Visit>
    void for_each(const Select& select, const Visit& visit) const {
        std::uint32_t first = 0;
        for (const BoxTree* tree : space_.trees()) {
            tree->for_each(select, [&](const Box& box, std::uint32_t id) {
                if (const auto piece = space_.piece_in(*tree, box, id)) {
                    visit(first + id, *piece);
                }
            });
            first += tree->next_id();
        }
    }

private:
    ShapeSpace space_;
    std::vector<Piece> pieces_;
};

/// Two pieces, by their ids in a `PieceTable`.
struct PiecePair {
    /// The largest offset that passes between them, or -1 if they touch.
    std::int32_t largest = 0;
    std::uint32_t a = 0;
    std::uint32_t b = 0;
};

/// The pairs of pieces that an agent of `offset`, which is above 0, cannot pass between. Pairs with
/// a third piece in between them are mostly left out, so there are only a few for each piece,
/// however large the agent is. They include the pieces' Gabriel graph (Gabriel and Sokal, 1969),
/// outside polygons, which is enough to tell what is cut off from what at every smaller offset.
[[nodiscard]] std::vector<PiecePair> shut_pairs(const PieceTable& pieces, const Gauge& gauge,
                                                std::int32_t offset);

/// The pairs that an agent of `offset` cannot pass between but can stand against both of, with some
/// other pairs that it cannot pass between.
[[nodiscard]] std::vector<PiecePair> wedging_pairs(const PieceTable& pieces, const Gauge& gauge,
                                                   std::int32_t offset);

} // namespace fourcorner::detail
