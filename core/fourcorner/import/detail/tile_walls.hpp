#pragma once

#include <fourcorner/import/detail/level_data.hpp>

#include <span>

namespace fourcorner::detail {

/// A rectangle of a tile layer, and the cell of its first tile.
struct TileWall {
    Rect rect;
    std::int32_t column = 0;
    std::int32_t row = 0;
};

/// Few rectangles for a tile layer. `stamps` has, for each of the layer's items, what one such tile
/// in cell (0, 0) makes solid. There are none if, before merging, there would be several million.
[[nodiscard]] std::optional<std::vector<TileWall>>
tile_walls(const Grid& grid, std::span<const std::vector<Rect>> stamps);

} // namespace fourcorner::detail
