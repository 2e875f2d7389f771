#include "engine.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>
#include <DetourNode.h>

#include <bit>
#include <stdexcept>

namespace fourcorner::bench {
namespace {

constexpr int max_search_nodes = 65'535;

/// A trip's end, on its polygon.
struct Anchor {
    std::array<float, 3> position{};
    dtPolyRef polygon = 0;
};

struct Tile {
    TilePlan plan;
    TileData data;
};

class DetourEngine final : public Engine, Editable {
public:
    DetourEngine(const Course& course, std::span<const TilePlan> tiles)
        : course_(course), grid_(course.grid), anchors_(course.trips.size()) {
        dtNavMeshParams params{};
        params.tileWidth = params.tileHeight = tile_side;
        params.maxTiles = static_cast<int>(std::bit_ceil(tiles.size()));
        // Tiles and polygons share 22 bits of a reference.
        params.maxPolys = (1 << 22) / params.maxTiles;
        if (dtStatusFailed(mesh_.init(&params)) ||
            dtStatusFailed(query_.init(&mesh_, max_search_nodes))) {
            throw std::runtime_error("the map is too large for Detour");
        }
        for (const TilePlan& plan : tiles) {
            install(tiles_.emplace_back(Tile{plan, build_tile(grid_, plan)}));
        }
    }

    // In Detour's favour, a trip's polygons are looked up only once for each state of the mesh, so
    // later passes time nothing but `findPath` and `findStraightPath`.
    void route(std::size_t trip) override {
        if (!anchors_[trip]) {
            anchors_[trip] = {anchor_of(course_.trips[trip].start),
                              anchor_of(course_.trips[trip].goal)};
        }
        const auto& [start, goal] = *anchors_[trip];
        int polygons = 0;
        query_.findPath(start.polygon, goal.polygon, start.position.data(), goal.position.data(),
                        &filter_, corridor_.data(), &polygons, max_search_nodes);
        waypoint_count_ = 0;
        if (polygons > 0 && corridor_[static_cast<std::size_t>(polygons) - 1] == goal.polygon) {
            query_.findStraightPath(start.position.data(), goal.position.data(), corridor_.data(),
                                    polygons, waypoints_.data(), nullptr, nullptr, &waypoint_count_,
                                    max_search_nodes);
        }
    }

    std::optional<double> length() const override {
        std::vector<Position> waypoints;
        for (std::size_t i = 0; i < static_cast<std::size_t>(waypoint_count_); ++i) {
            waypoints.push_back({waypoints_[3 * i], waypoints_[3 * i + 2]});
        }
        return waypoints.empty() ? std::nullopt : std::optional{length_of(waypoints)};
    }

    std::size_t bytes() const override {
        std::size_t total = sizeof(dtMeshTile) * static_cast<std::size_t>(mesh_.getMaxTiles()) +
                            static_cast<std::size_t>(query_.getNodePool()->getMemUsed());
        for (const Tile& tile : tiles_) {
            total += tile.data.size();
        }
        return total;
    }

    Editable* editable() override { return this; }

    void block(Cell cell) override {
        blocked_ = cell;
        fill(grid_, cell, 1, 1, true);
        for (const Tile& tile : tiles_) {
            if (is_touched(tile)) {
                install(rebuilt_.emplace_back(Tile{tile.plan, build_tile(grid_, tile.plan)}));
            }
        }
    }

    void unblock() override {
        fill(grid_, blocked_, 1, 1, false);
        for (Tile& tile : tiles_) {
            if (is_touched(tile)) {
                install(tile);
            }
        }
        rebuilt_.clear();
    }

private:
    /// With no erosion, a cell shapes only its own tile and one that it borders.
    bool is_touched(const Tile& tile) const {
        const auto near = [](int cell, int first) {
            return first - 1 <= cell && cell <= first + tile_side;
        };
        return near(blocked_.x, tile.plan.column * tile_side) &&
               near(blocked_.y, tile.plan.row * tile_side);
    }

    /// Puts `tile` in the mesh, in place of any that is there.
    void install(Tile& tile) {
        if (const dtTileRef old = mesh_.getTileRefAt(tile.plan.column, tile.plan.row, 0);
            old != 0) {
            mesh_.removeTile(old, nullptr, nullptr);
            std::ranges::fill(anchors_, std::nullopt);
        }
        if (!tile.data.empty() &&
            dtStatusFailed(mesh_.addTile(tile.data.data(), static_cast<int>(tile.data.size()), 0, 0,
                                         nullptr))) {
            throw std::runtime_error("dtNavMesh::addTile failed");
        }
    }

    Anchor anchor_of(Point point) const {
        constexpr std::array reach{0.5F, 2.0F, 0.5F};
        Anchor anchor{
            {static_cast<float>(point.x.units()), 1, static_cast<float>(point.y.units())}};
        query_.findNearestPoly(anchor.position.data(), reach.data(), &filter_, &anchor.polygon,
                               nullptr);
        return anchor;
    }

    const Course& course_;
    Grid grid_;
    std::vector<Tile> tiles_;
    std::vector<Tile> rebuilt_;
    Cell blocked_;

    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    std::vector<std::optional<std::pair<Anchor, Anchor>>> anchors_;
    std::vector<dtPolyRef> corridor_ = std::vector<dtPolyRef>(max_search_nodes);
    std::vector<float> waypoints_ = std::vector<float>(std::size_t{3} * max_search_nodes);
    int waypoint_count_ = 0;
};

} // namespace

std::unique_ptr<Engine> detour_engine(const Course& course, std::span<const TilePlan> tiles) {
    return std::make_unique<DetourEngine>(course, tiles);
}

} // namespace fourcorner::bench
