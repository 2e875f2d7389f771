#pragma once

#include <fourcorner/world/world.hpp>

#include <random>

namespace fourcorner::test {

/// The seeds of a property test: `count` of them, times FOURCORNER_SOAK if that is set.
[[nodiscard]] std::vector<std::uint32_t> seeds(std::size_t count);

/// Makes up small worlds and places in them. A seed gives the same ones on every system.
///
/// The seed also picks the style. Even seeds are tile-aligned, and so full of seams, pinches, exact
/// fits and corners in line; odd seeds are loose. Some of each span the whole range of coordinates,
/// and some are only thousandths across.
class RandomWorld {
public:
    explicit RandomWorld(std::uint32_t seed, std::int64_t most_obstacles = 24);

    /// From 0 up to, but not including, `limit`.
    [[nodiscard]] std::int64_t below(std::int64_t limit);
    [[nodiscard]] Rect rect();
    [[nodiscard]] Point point();
    [[nodiscard]] World world() const { return World(obstacles, bounds); }

    std::vector<Rect> obstacles;
    std::optional<Rect> bounds;
    Coord offset;

private:
    /// Up to `most_halves` half tiles. In a tiled world, a multiple of `multiple` of them.
    [[nodiscard]] Coord length(std::int64_t most_halves, std::int64_t multiple);
    [[nodiscard]] Coord halves(std::int64_t count) const;

    std::mt19937_64 engine_;
    bool is_tiled_;
    std::int64_t half_tile_ = 0;
};

} // namespace fourcorner::test
