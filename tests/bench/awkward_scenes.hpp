#pragma once

#include <fourcorner/scene/scene.hpp>

/// Scenes on which a simple method takes more than in proportion to their size. Each has about as
/// many obstacles as is asked for, and is the same in every run.
namespace fourcorner::bench {

/// Two rows in a hall, where every corner sees every other across it.
[[nodiscard]] Scene pillars_scene(int obstacles);
/// A diagonal corridor of tiles, whose corners are in line.
[[nodiscard]] Scene stairs_scene(int obstacles);
/// A regular grid, with many routes of nearly one length.
[[nodiscard]] Scene posts_scene(int obstacles);
/// Large rectangles that all overlap.
[[nodiscard]] Scene pile_scene(int obstacles);
/// Scattered crates, with trips of many offsets and reaches.
[[nodiscard]] Scene crates_scene(int obstacles);

/// A Tiled map, and the lines of a trips file for it.
struct TiledCase {
    std::string map;
    std::string trips;
};

/// Its layer "walls" has diagonal walls with doorways. 20,000 obstacles take 1,000 × 1,000 tiles.
[[nodiscard]] TiledCase diagonal_walls(int obstacles);

} // namespace fourcorner::bench
