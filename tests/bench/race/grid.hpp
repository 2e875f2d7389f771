#pragma once

#include <fourcorner/scene/scene.hpp>

#include <filesystem>

namespace fourcorner::bench {

struct Cell {
    int x = 0;
    int y = 0;
};

/// A parsed map, from which every engine starts.
struct Grid {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> blocked;
    /// Where its top left corner lies, and the side of a cell.
    Position origin{};
    double cell_size = 1;
};

[[nodiscard]] Grid open_grid(int width, int height);

/// From a Moving AI map. Throws `std::runtime_error` with a message for the user.
[[nodiscard]] Grid load_grid(const std::filesystem::path& map);

/// The nearest thing to `world`, which must have bounds, in cells of that size. A cell is blocked
/// if its centre is, or if a wall parts it from the next cell to the right or below.
[[nodiscard]] Grid rasterised(const World& world, double cell_size);

/// No cell outside the grid is free.
[[nodiscard]] bool is_free(const Grid& grid, Cell cell);
/// Sets a block of cells, by its top left one. What is past the right or the bottom is left out.
void fill(Grid& grid, Cell first, int width, int height, bool blocked);

[[nodiscard]] Rect rect_of(const Grid& grid, Cell cell);
[[nodiscard]] Point centre_of(const Grid& grid, Cell cell);
/// How many cells `place` is from the grid's top left corner, each way.
[[nodiscard]] Position in_cells(const Grid& grid, Position place);

/// Merges the blocked cells into rectangles, as opening a map does, and indexes them.
[[nodiscard]] World world_of(const Grid& grid);

} // namespace fourcorner::bench
