#pragma once

#include <fourcorner/geometry/detail/piece.hpp>
#include <fourcorner/world/detail/box_tree.hpp>

#include <map>

namespace fourcorner::detail {

/// The obstacles that are not rectangles, and a spatial index of their pieces. A rectangle is its
/// own piece, so a world of rectangles pays nothing for this.
class ShapeIndex {
public:
    ShapeIndex() = default;
    /// Takes those of `shapes` that are not rectangles, with their indices as ids.
    explicit ShapeIndex(std::span<const Shape> shapes);

    void insert(std::uint32_t obstacle, Shape shape);
    /// Does nothing if `obstacle` is not here.
    void erase(std::uint32_t obstacle);

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] bool has(std::uint32_t obstacle) const {
        return obstacle < is_here_.size() && is_here_[obstacle];
    }
    [[nodiscard]] const Shape& shape(std::uint32_t obstacle) const {
        return *entries_.at(obstacle).shape;
    }

    /// The pieces' bounding boxes. `piece` takes their ids.
    [[nodiscard]] const BoxTree& tree() const { return tree_; }
    [[nodiscard]] const Piece& piece(std::uint32_t id) const { return pieces_[id]; }

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Entry {
        SharedShape shape;
        std::vector<std::uint32_t> pieces{};
    };

    /// Does all of `insert` but for the tree.
    const Entry& store(std::uint32_t obstacle, Shape shape);

    std::map<std::uint32_t, Entry> entries_;
    std::vector<bool> is_here_;
    std::vector<Piece> pieces_;
    std::vector<std::uint32_t> unused_ids_;
    BoxTree tree_;
};

} // namespace fourcorner::detail
