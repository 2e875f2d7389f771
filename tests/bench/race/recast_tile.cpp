#include "recast_tile.hpp"

#include <DetourAlloc.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <stdexcept>

namespace fourcorner::bench {
namespace {

// The settings that keep Recast's mesh closest to the grid with the fewest polygons: one voxel a
// cell, no erosion, and no limit on an edge's length.
constexpr int tile_border = 3;
constexpr int walkable_height = 3;
constexpr int walkable_climb = 1;
constexpr int min_region_area = 0;
constexpr int merge_region_area = 400;
constexpr int max_edge_length = 0;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Recast carries on after some errors, and only logs them.
struct ErrorWatch final : rcContext {
    bool seen = false;

    void doLog(rcLogCategory category, const char* /*message*/, int /*length*/) override {
        seen = seen || category == RC_LOG_ERROR;
    }
};

void require_step(bool done, const char* step) {
    if (!done) {
        throw std::runtime_error(std::string(step) + " failed");
    }
}

Owned<rcCompactHeightfield> floor_of(rcContext& context, const Grid& grid, const TilePlan& tile) {
    const int side = tile.tiling.side + 2 * tile_border;
    const int left = tile.column * tile.tiling.side - tile_border;
    const int top = tile.row * tile.tiling.side - tile_border;
    const std::array low{static_cast<float>(left), 0.0F, static_cast<float>(top)};
    const std::array high{static_cast<float>(left + side), 2.0F, static_cast<float>(top + side)};

    const Owned<rcHeightfield> field{rcAllocHeightfield(), rcFreeHeightField};
    require_step(rcCreateHeightfield(&context, *field, side, side, low.data(), high.data(), 1, 1),
                 "rcCreateHeightfield");
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if (is_free(grid, {left + x, top + y})) {
                require_step(
                    rcAddSpan(&context, *field, x, y, 0, 1, RC_WALKABLE_AREA, walkable_climb),
                    "rcAddSpan");
            }
        }
    }
    Owned<rcCompactHeightfield> floor{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
    require_step(
        rcBuildCompactHeightfield(&context, walkable_height, walkable_climb, *field, *floor),
        "rcBuildCompactHeightfield");
    return floor;
}

/// Null if Recast gives up.
Owned<rcContourSet> contours_of(rcContext& context, const Grid& grid, const TilePlan& tile) {
    const auto floor = floor_of(context, grid, tile);
    const bool divided =
        tile.tiling.partition == Partition::watershed
            ? rcBuildDistanceField(&context, *floor) &&
                  rcBuildRegions(&context, *floor, tile_border, min_region_area, merge_region_area)
            : rcBuildRegionsMonotone(&context, *floor, tile_border, min_region_area,
                                     merge_region_area);
    Owned<rcContourSet> contours{rcAllocContourSet(), rcFreeContourSet};
    if (!divided || !rcBuildContours(&context, *floor, tile.tiling.simplification, max_edge_length,
                                     *contours)) {
        contours.reset();
    }
    return contours;
}

TileData tile_data_of(rcPolyMesh& mesh, const TilePlan& tile) {
    // Detour's default filter passes only polygons with a flag.
    std::fill_n(mesh.flags, mesh.npolys, 1);

    dtNavMeshCreateParams params{};
    params.verts = mesh.verts;
    params.vertCount = mesh.nverts;
    params.polys = mesh.polys;
    params.polyAreas = mesh.areas;
    params.polyFlags = mesh.flags;
    params.polyCount = mesh.npolys;
    params.nvp = mesh.nvp;
    params.walkableHeight = walkable_height;
    params.walkableClimb = walkable_climb;
    params.tileX = tile.column;
    params.tileY = tile.row;
    rcVcopy(params.bmin, mesh.bmin);
    rcVcopy(params.bmax, mesh.bmax);
    params.cs = mesh.cs;
    params.ch = mesh.ch;
    params.buildBvTree = true;

    unsigned char* bytes = nullptr;
    int size = 0;
    require_step(dtCreateNavMeshData(&params, &bytes, &size), "dtCreateNavMeshData");
    const Owned<void> owner{bytes, dtFree};
    return {bytes, bytes + size};
}

} // namespace

std::vector<TilePlan> plan_tiles(const Grid& grid, Tiling tiling) {
    std::vector<TilePlan> tiles;
    for (int row = 0; row * tiling.side < grid.height; ++row) {
        for (int column = 0; column * tiling.side < grid.width; ++column) {
            TilePlan tile{column, row, tiling};
            if (ErrorWatch errors; tiling.partition == Partition::watershed &&
                                   (!contours_of(errors, grid, tile) || errors.seen)) {
                tile.tiling.partition = Partition::monotone;
            }
            tiles.push_back(tile);
        }
    }
    return tiles;
}

TileData build_tile(const Grid& grid, const TilePlan& tile) {
    rcContext context(false);
    const auto contours = contours_of(context, grid, tile);
    require_step(contours != nullptr, "tracing a tile's regions");
    if (contours->nconts == 0) {
        return {};
    }
    const Owned<rcPolyMesh> mesh{rcAllocPolyMesh(), rcFreePolyMesh};
    require_step(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *mesh),
                 "rcBuildPolyMesh");
    return mesh->npolys == 0 ? TileData{} : tile_data_of(*mesh, tile);
}

} // namespace fourcorner::bench
