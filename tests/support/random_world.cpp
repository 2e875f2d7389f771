#include "support/random_world.hpp"

#include <cstdlib>
#include <numeric>

namespace fourcorner::test {

std::vector<std::uint32_t> seeds(std::size_t count) {
    const char* soak = std::getenv("FOURCORNER_SOAK");
    std::vector<std::uint32_t> all(count * (soak ? std::stoul(soak) : 1));
    std::iota(all.begin(), all.end(), 0);
    return all;
}

RandomWorld::RandomWorld(std::uint32_t seed, std::int64_t most_obstacles)
    : engine_(seed), is_tiled_(seed % 2 == 0) {
    constexpr std::array<std::int64_t, 8> half_tiles{5000, 5000, 5000, 5000, 500, 3, 1, 55'000'000};
    half_tile_ = half_tiles.at(static_cast<std::size_t>(below(half_tiles.size())));
    obstacles.resize(static_cast<std::size_t>(below(most_obstacles + 1)));
    for (Rect& obstacle : obstacles) {
        obstacle = rect();
    }
    if (below(2) == 0) {
        bounds = grown({}, halves(12));
    }
    offset = below(3) == 0 ? 0 : std::min(length(2, 1), offset_limit);
}

std::int64_t RandomWorld::below(std::int64_t limit) {
    return static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(limit));
}

Coord RandomWorld::halves(std::int64_t count) const {
    return Coord::from_thousandths(count * half_tile_);
}

Coord RandomWorld::length(std::int64_t most_halves, std::int64_t multiple) {
    return is_tiled_ ? halves(below(most_halves / multiple + 1) * multiple)
                     : Coord::from_thousandths(below(most_halves * half_tile_ + 1));
}

Rect RandomWorld::rect() {
    const Coord least = is_tiled_ ? halves(2) : Coord(0.001);
    const std::int64_t shape = below(4);
    const Coord left = length(22, 2) - halves(14);
    const Coord top = length(22, 2) - halves(14);
    const Coord width = least + length(shape == 0 ? 8 : 3, 2);
    const Coord height = least + length(shape == 1 ? 8 : 3, 2);
    return {left, top, left + width, top + height};
}

Point RandomWorld::point() {
    return {length(26, 1) - halves(13), length(26, 1) - halves(13)};
}

} // namespace fourcorner::test
