#pragma once

#include "grid.hpp"

namespace fourcorner::bench {

/// How Recast divides a tile into regions. Watershed gives the better mesh, where it works.
enum class Partition : std::uint8_t { watershed, monotone };

struct Tiling {
    /// In cells.
    int side = 0;
    Partition partition = Partition::watershed;
    /// How far Recast may move a wall to simplify it, in cells. The default moves none.
    float simplification = 0.1F;
};

struct TilePlan {
    int column = 0;
    int row = 0;
    Tiling tiling;
};

/// The tiles that cover `grid`, row by row. A watershed tile falls back to monotone where Recast
/// reports an error, as it does among dense noise. Nobody is timed for this trial.
[[nodiscard]] std::vector<TilePlan> plan_tiles(const Grid& grid, Tiling tiling);

/// What `dtNavMesh::addTile` takes. It is empty for a tile with no free cell.
using TileData = std::vector<unsigned char>;

/// Recast's mesh for one tile of `grid`. The grid's y is Recast's z. Throws `std::runtime_error`.
[[nodiscard]] TileData build_tile(const Grid& grid, const TilePlan& tile);

} // namespace fourcorner::bench
