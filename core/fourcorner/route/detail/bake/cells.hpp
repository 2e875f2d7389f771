#pragma once

#include <fourcorner/geometry/detail/compiler.hpp>
#include <fourcorner/route/detail/bake/box_grid.hpp>
#include <fourcorner/route/detail/bake/cell_labels.hpp>
#include <fourcorner/route/detail/bake/solid_raster.hpp>
#include <fourcorner/world/detail/space.hpp>
#include <fourcorner/world/progress.hpp>

namespace fourcorner::detail {

/// The free space, cut into boxes that each have labels, so that a query needs no visibility scan.
class Cells {
public:
    Cells() = default;
    /// Makes the cells as small as is useful, or as `bytes` allows. If none fit, there are none.
    Cells(const Space& space, const Corners& corners, const HubLabels& labels, std::size_t bytes,
          const Progress& progress);

    /// The labels of the cell that has `point` inside it, not on its edge, or null.
    [[nodiscard]] const CellLabels* at(Vec point) const { return pick(grid_.near(point), point); }

    /// The same for both ends of `leg`, so that their waits for memory overlap. If one end is in
    /// no cell, both may be null.
    [[nodiscard]] std::pair<const CellLabels*, const CellLabels*> at_ends(const Leg& leg) const {
        const auto near_start = grid_.near(leg.from);
        const auto near_goal = grid_.near(leg.to);
        if (near_start.empty() || near_goal.empty()) {
            return {};
        }
        for (const auto cells : {near_start, near_goal}) {
            prefetch_memory(&labels_[cells.front()]);
            prefetch_memory(&labels_[cells.back()]);
        }
        return {pick(near_start, leg.from), pick(near_goal, leg.to)};
    }

    /// True only if `leg`, whose ends are in cells, is blocked.
    [[nodiscard]] bool surely_blocks(const Leg& leg) const { return solid_.surely_blocks(leg); }

    void write(ByteWriter& out, const HubLabels& labels) const;
    [[nodiscard]] static Cells read(ByteReader& in, const Space& space, const Corners& corners,
                                    const HubLabels& labels);

    [[nodiscard]] std::size_t bytes() const;

private:
    /// It looks at every one of `cells`, so that no branch waits for a box to be fetched.
    [[nodiscard]] const CellLabels* pick(std::span<const std::uint32_t> cells, Vec point) const {
        std::uint32_t found = 0;
        for (const std::uint32_t cell : cells) {
            const bool is_inside = contains(grown(labels_[cell].box(), -1), point);
            found = std::max(found, (cell + 1) & -static_cast<std::uint32_t>(is_inside));
        }
        return found == 0 ? nullptr : &labels_[found - 1];
    }

    void index(const Box& window, std::span<const Box> patches);

    BoxGrid grid_;
    SolidRaster solid_;
    std::vector<CellLabels> labels_;
};

} // namespace fourcorner::detail
