#pragma once

#include "grid.hpp"

namespace fourcorner::bench {

/// In cells.
inline constexpr int tile_side = 64;

/// How Recast divides a tile into regions. Watershed gives the better mesh, where it works.
enum class Partition : std::uint8_t { watershed, monotone };

struct TilePlan {
    int column = 0;
    int row = 0;
    Partition partition = Partition::watershed;
};

/// The tiles that cover `grid`. Each has watershed regions unless Recast reports an error for them,
/// as it does among dense noise, where the mesh would come apart. Nobody is timed for this trial.
[[nodiscard]] std::vector<TilePlan> plan_tiles(const Grid& grid);

/// What `dtNavMesh::addTile` takes. It is empty for a tile with no free cell.
using TileData = std::vector<unsigned char>;

/// Recast's mesh for one tile of `grid`. The grid's y is Recast's z. Throws `std::runtime_error`.
[[nodiscard]] TileData build_tile(const Grid& grid, const TilePlan& tile);

} // namespace fourcorner::bench
