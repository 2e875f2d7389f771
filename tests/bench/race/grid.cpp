#include "grid.hpp"

#include "or_throw.hpp"

#include <fourcorner/import/detail/merge_cells.hpp>
#include <fourcorner/import/moving_ai.hpp>
#include <fourcorner/scene/disk.hpp>

namespace fourcorner::bench {
namespace {

std::size_t index_of(const Grid& grid, Cell cell) {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(grid.width) +
           static_cast<std::size_t>(cell.x);
}

int whole_units(Coord coord) {
    return static_cast<int>(coord.units());
}

} // namespace

Grid open_grid(int width, int height) {
    return {width, height,
            std::vector<std::uint8_t>(static_cast<std::size_t>(width) *
                                      static_cast<std::size_t>(height))};
}

// The reader gives rectangles, which Detour cannot use and the routers must not get for nothing.
Grid load_grid(const std::filesystem::path& map) {
    const Scene scene = or_throw(parse_moving_ai_map(or_throw(read_file(map)), map.string())).scene;
    Grid grid = open_grid(whole_units(scene.bounds->width()), whole_units(scene.bounds->height()));
    for (const Obstacle& obstacle : scene.obstacles) {
        const Rect& rect = obstacle.rect;
        fill(grid, {whole_units(rect.left), whole_units(rect.top)}, whole_units(rect.width()),
             whole_units(rect.height()), true);
    }
    return grid;
}

Grid rasterised(const World& world, double cell_size) {
    const Rect bounds = world.bounds().value();
    Grid grid = open_grid(static_cast<int>(bounds.width().units() / cell_size),
                          static_cast<int>(bounds.height().units() / cell_size));
    grid.origin = {bounds.left.units(), bounds.top.units()};
    grid.cell_size = cell_size;
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            fill(grid, {x, y}, 1, 1, !world.is_free(centre_of(grid, {x, y}), 0));
        }
    }
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            for (const Cell next : {Cell{x + 1, y}, Cell{x, y + 1}}) {
                if (is_free(grid, {x, y}) && is_free(grid, next) &&
                    !world.is_clear(centre_of(grid, {x, y}), centre_of(grid, next), 0)) {
                    fill(grid, {x, y}, 1, 1, true);
                }
            }
        }
    }
    return grid;
}

bool is_free(const Grid& grid, Cell cell) {
    return cell.x >= 0 && cell.x < grid.width && cell.y >= 0 && cell.y < grid.height &&
           grid.blocked[index_of(grid, cell)] == 0;
}

void fill(Grid& grid, Cell first, int width, int height, bool blocked) {
    for (int y = first.y; y < std::min(first.y + height, grid.height); ++y) {
        for (int x = first.x; x < std::min(first.x + width, grid.width); ++x) {
            grid.blocked[index_of(grid, {x, y})] = blocked ? 1 : 0;
        }
    }
}

Rect rect_of(const Grid& grid, Cell cell) {
    const double side = grid.cell_size;
    return Rect::from_size(grid.origin.x + cell.x * side, grid.origin.y + cell.y * side, side,
                           side);
}

Point centre_of(const Grid& grid, Cell cell) {
    return {grid.origin.x + (cell.x + 0.5) * grid.cell_size,
            grid.origin.y + (cell.y + 0.5) * grid.cell_size};
}

Position in_cells(const Grid& grid, Position place) {
    return {(place.x - grid.origin.x) / grid.cell_size, (place.y - grid.origin.y) / grid.cell_size};
}

World world_of(const Grid& grid) {
    const auto blocks = detail::merge_cells(grid.blocked, grid.width, grid.blocked.size());
    std::vector<Rect> obstacles;
    obstacles.reserve(blocks.size());
    for (const detail::CellBlock& block : blocks) {
        obstacles.push_back(Rect::from_size(block.x, block.y, block.width, block.height));
    }
    return World(obstacles, Rect::from_size(0, 0, grid.width, grid.height));
}

} // namespace fourcorner::bench
