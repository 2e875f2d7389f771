#include "engine.hpp"

#include <DetourCommon.h>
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
    /// Recast leaves out a region of one cell. A route to the polygon beside it does not arrive.
    bool is_on_mesh = false;
};

struct Tile {
    TilePlan plan;
    TileData data;
};

class DetourEngine final : public Engine {
public:
    DetourEngine(Grid grid, std::span<const TilePlan> tiles)
        : grid_(std::move(grid)), side_(tiles.back().tiling.side),
          columns_(tiles.back().column + 1) {
        dtNavMeshParams params{};
        params.tileWidth = params.tileHeight = static_cast<float>(side_);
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

    // In Detour's favour, finding the polygons of a trip's ends is never timed.
    void take(std::span<const CourseTrip> trips) override {
        anchors_.clear();
        for (const CourseTrip& trip : trips) {
            anchors_.emplace_back(anchor_of(trip.start), anchor_of(trip.goal));
        }
    }

    std::optional<double> route(std::size_t trip) override {
        const auto& [start, goal] = anchors_[trip];
        int polygons = 0;
        query_.findPath(start.polygon, goal.polygon, start.position.data(), goal.position.data(),
                        &filter_, corridor_.data(), &polygons, max_search_nodes);
        if (polygons == 0 || corridor_[static_cast<std::size_t>(polygons) - 1] != goal.polygon) {
            return std::nullopt;
        }
        int count = 0;
        query_.findStraightPath(start.position.data(), goal.position.data(), corridor_.data(),
                                polygons, waypoints_.data(), nullptr, nullptr, &count,
                                max_search_nodes);
        double length = 0;
        for (std::size_t i = 1; i < static_cast<std::size_t>(count); ++i) {
            length += distance(waypoint(i - 1), waypoint(i));
        }
        return start.is_on_mesh && goal.is_on_mesh ? std::optional(length * grid_.cell_size)
                                                   : std::nullopt;
    }

    std::size_t bytes() const override {
        std::size_t total = sizeof(dtMeshTile) * static_cast<std::size_t>(mesh_.getMaxTiles()) +
                            static_cast<std::size_t>(query_.getNodePool()->getMemUsed());
        for (const Tile& tile : tiles_) {
            total += tile.data.size();
        }
        return total;
    }

    void block(const Edit& edit) override {
        blocked_ = edit.cell;
        fill(grid_, blocked_, 1, 1, true);
        for_each_touched([&](const Tile& tile) {
            install(rebuilt_.emplace_back(Tile{tile.plan, build_tile(grid_, tile.plan)}));
        });
    }

    void unblock() override {
        fill(grid_, blocked_, 1, 1, false);
        for_each_touched([&](Tile& tile) { install(tile); });
        rebuilt_.clear();
    }

private:
    /// With no erosion, the blocked cell shapes only its own tile and those that it borders.
    template <class Visit>
    void for_each_touched(const Visit& visit) {
        const auto first = [&](int cell) { return std::max(cell - 1, 0) / side_; };
        const auto last = [&](int cell, int cells) {
            return std::min(cell + 1, cells - 1) / side_;
        };
        for (int row = first(blocked_.y); row <= last(blocked_.y, grid_.height); ++row) {
            for (int column = first(blocked_.x); column <= last(blocked_.x, grid_.width);
                 ++column) {
                const int index = row * columns_ + column;
                visit(tiles_[static_cast<std::size_t>(index)]);
            }
        }
    }

    Position waypoint(std::size_t i) const { return {waypoints_[3 * i], waypoints_[3 * i + 2]}; }

    /// Puts `tile` in the mesh, in place of any that is there.
    void install(Tile& tile) {
        if (const dtTileRef old = mesh_.getTileRefAt(tile.plan.column, tile.plan.row, 0);
            old != 0) {
            mesh_.removeTile(old, nullptr, nullptr);
        }
        if (!tile.data.empty() &&
            dtStatusFailed(mesh_.addTile(tile.data.data(), static_cast<int>(tile.data.size()), 0, 0,
                                         nullptr))) {
            throw std::runtime_error("dtNavMesh::addTile failed");
        }
    }

    Anchor anchor_of(Point point) const {
        // Where Recast has moved the walls, an end may be as far off the mesh as they moved.
        const float moved = tiles_.front().plan.tiling.simplification;
        const float allowed = moved < 0.5F ? 1e-3F : moved + 1;
        const std::array reach{allowed + 0.5F, 2.0F, allowed + 0.5F};
        const Position place = in_cells(grid_, to_position(point));
        Anchor anchor{{static_cast<float>(place.x), 1, static_cast<float>(place.y)}};
        std::array<float, 3> nearest{};
        query_.findNearestPoly(anchor.position.data(), reach.data(), &filter_, &anchor.polygon,
                               nearest.data());
        anchor.is_on_mesh = dtVdist2D(nearest.data(), anchor.position.data()) < allowed;
        return anchor;
    }

    Grid grid_;
    int side_;
    int columns_;
    std::vector<Tile> tiles_;
    std::vector<Tile> rebuilt_;
    Cell blocked_;

    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    std::vector<std::pair<Anchor, Anchor>> anchors_;
    std::vector<dtPolyRef> corridor_ = std::vector<dtPolyRef>(max_search_nodes);
    std::vector<float> waypoints_ = std::vector<float>(std::size_t{3} * max_search_nodes);
};

} // namespace

std::unique_ptr<Engine> detour_engine(const Grid& grid, std::span<const TilePlan> tiles) {
    return std::make_unique<DetourEngine>(grid, tiles);
}

} // namespace fourcorner::bench
