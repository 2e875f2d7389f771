#include <fourcorner/import/detail/merge_cells.hpp>

#include <algorithm>

namespace fourcorner::detail {

std::vector<CellBlock> merge_cells(std::vector<std::uint8_t> cells, int width, std::size_t limit) {
    std::vector<CellBlock> blocks;
    const auto is_set = [](std::uint8_t cell) { return cell != 0; };
    const auto end = cells.end();
    for (auto first = std::find_if(cells.begin(), end, is_set);
         first != end && blocks.size() <= limit; first = std::find_if(first, end, is_set)) {
        const auto x = static_cast<int>((first - cells.begin()) % width);
        const auto y = static_cast<int>((first - cells.begin()) / width);
        const auto run = std::find(first, first + (width - x), 0) - first;

        // The run grows downwards for as long as the row below has all of it.
        int height = 1;
        std::fill_n(first, run, 0);
        for (auto row = first; end - row > width; ++height) {
            row += width;
            if (!std::all_of(row, row + run, is_set)) {
                break;
            }
            std::fill_n(row, run, 0);
        }
        blocks.push_back({x, y, static_cast<int>(run), height});
    }
    return blocks;
}

} // namespace fourcorner::detail
