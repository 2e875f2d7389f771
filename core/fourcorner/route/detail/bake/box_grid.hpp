#pragma once

#include <fourcorner/geometry/detail/box.hpp>

#include <span>
#include <vector>

namespace fourcorner::detail {

/// A uniform grid for point location among fixed boxes, which is faster than the R-tree. The boxes
/// must not overlap, and should be of similar size.
class BoxGrid {
public:
    BoxGrid() = default;
    explicit BoxGrid(std::span<const Box> boxes);

    /// The indices of a few boxes, among which is any that has `point` inside it.
    [[nodiscard]] std::span<const std::uint32_t> near(Vec point) const {
        if (!overlaps(extent_, box_at(point))) {
            return {};
        }
        const std::size_t square = square_at(point);
        return {entries_.data() + starts_[square], entries_.data() + starts_[square + 1]};
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] std::size_t square_at(Vec point) const {
        return static_cast<std::size_t>((point.y - extent_.top) >> shift_) * columns_ +
               static_cast<std::size_t>((point.x - extent_.left) >> shift_);
    }

    template <class Visit>
    void for_each_square(const Box& box, const Visit& visit) const;

    Box extent_;
    /// The side of a square is 2 to this power.
    int shift_ = 0;
    std::size_t columns_ = 0;
    /// Where the entries of each square begin.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> entries_;
};

} // namespace fourcorner::detail
