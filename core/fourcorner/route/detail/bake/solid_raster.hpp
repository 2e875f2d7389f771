#pragma once

#include <fourcorner/geometry/detail/box.hpp>
#include <fourcorner/geometry/detail/compiler.hpp>

#include <span>
#include <vector>

namespace fourcorner::detail {

/// A bitmap of the squares that are solid throughout. A few samples of it show that most blocked
/// legs are blocked, much sooner than the R-tree can.
class SolidRaster {
public:
    SolidRaster() = default;
    /// `patches` are all of the free space in `window`, those of no area too.
    SolidRaster(const Box& window, std::span<const Box> patches);

    /// True only if `leg`, which lies in the window, is blocked.
    [[nodiscard]] bool surely_blocks(const Leg& leg) const {
        // The samples lie at 16ths of the way: first the odd ones, and then the even.
        constexpr int scale = 4;
        const Vec from = leg.from - origin_;
        const Vec step = leg.to - leg.from;
        for (const std::int64_t first : {1, 2}) {
            std::uint64_t hits = 0;
            FOURCORNER_UNROLL(8)
            for (std::int64_t along = first; along < first + 16; along += 2) {
                const auto square = [&](std::int64_t start, std::int64_t length) {
                    return static_cast<std::size_t>(((start << scale) + length * along) >>
                                                    (scale + shift_));
                };
                const std::size_t bit = square(from.y, step.y) * columns_ + square(from.x, step.x);
                hits |= words_[bit / 64] >> bit % 64;
            }
            if (hits % 2 == 1) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    Vec origin_;
    /// The side of a square is 2 to this power.
    int shift_ = 0;
    std::size_t columns_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace fourcorner::detail
