#include <fourcorner/route/detail/bake/solid_raster.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

namespace fourcorner::detail {

SolidRaster::SolidRaster(const Box& window, std::span<const Box> patches)
    : origin_{window.left, window.top} {
    const auto square_of = [&](std::int32_t distance) {
        return static_cast<std::uint64_t>(distance >> shift_);
    };
    const auto columns = [&] { return square_of(window.right - window.left) + 1; };
    const auto squares = [&] { return columns() * (square_of(window.bottom - window.top) + 1); };
    // Enough for a wall to hold whole squares, and few enough to stay in the cache.
    while (squares() > std::clamp<std::size_t>(256 * patches.size(), 64, 4'000'000)) {
        ++shift_;
    }
    columns_ = static_cast<std::size_t>(columns());
    words_.assign(static_cast<std::size_t>(squares() / 64 + 1), ~std::uint64_t{0});
    for (const Box& patch : patches) {
        const Box part = intersection(patch, window);
        for (auto y = square_of(part.top - origin_.y); y <= square_of(part.bottom - origin_.y);
             ++y) {
            for (auto x = square_of(part.left - origin_.x); x <= square_of(part.right - origin_.x);
                 ++x) {
                const auto bit = static_cast<std::size_t>(y * columns_ + x);
                words_[bit / 64] &= ~(std::uint64_t{1} << bit % 64);
            }
        }
    }
}

std::size_t SolidRaster::bytes() const {
    return bytes_of(words_);
}

} // namespace fourcorner::detail
