#include <fourcorner/route/detail/bake/box_grid.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

#include <numeric>

namespace fourcorner::detail {

template <class Visit>
void BoxGrid::for_each_square(const Box& box, const Visit& visit) const {
    const std::size_t first = square_at({box.left, box.top});
    const std::size_t width = square_at({box.right, box.top}) - first + 1;
    for (std::size_t row = first; row <= square_at({box.left, box.bottom}); row += columns_) {
        for (std::size_t square = row; square < row + width; ++square) {
            visit(square);
        }
    }
}

BoxGrid::BoxGrid(std::span<const Box> boxes) {
    if (boxes.empty()) {
        return;
    }
    extent_ = std::accumulate(boxes.begin(), boxes.end(), boxes.front(), enclosing);
    const auto squares_in = [&](std::int32_t length) {
        return static_cast<std::size_t>(length >> shift_) + 1;
    };
    const auto squares = [&] {
        return squares_in(extent_.right - extent_.left) * squares_in(extent_.bottom - extent_.top);
    };
    while (squares() > 4 * boxes.size()) {
        ++shift_;
    }
    columns_ = squares_in(extent_.right - extent_.left);

    starts_.resize(squares() + 1);
    for (const Box& box : boxes) {
        for_each_square(box, [&](std::size_t square) { ++starts_[square]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        for_each_square(boxes[i], [&](std::size_t square) { entries_[--starts_[square]] = i; });
    }
}

std::size_t BoxGrid::bytes() const {
    return bytes_of(starts_, entries_);
}

} // namespace fourcorner::detail
