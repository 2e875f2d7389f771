#pragma once

#include <fourcorner/route/detail/bake/bake.hpp>
#include <fourcorner/route/detail/bake/pivot_search.hpp>
#include <fourcorner/world/detail/scanner.hpp>

namespace fourcorner::detail {

/// Finds a shortest route between any two free points of a bake: through the best hub that is in
/// the labels of both ends or, in a bake of pivots, by a search that they guide. It holds one
/// thread's scratch memory.
class HubQuery {
public:
    /// `bake` must have labels or pivots.
    explicit HubQuery(const Bake& bake) : bake_(&bake) {}

    /// Whether `point` is in a cell, as only free points are.
    [[nodiscard]] bool is_known_free(Vec point) const { return bake_->cells.at(point) != nullptr; }

    /// Extends `path` to `target` by the shortest way, if there is any. Both ends must be free, and
    /// the leg between them blocked.
    [[nodiscard]] bool extend(const Space& space, Path& path, Vec target);

private:
    /// The best path from the start to a hub, and its node in the hub's tree.
    struct PathToHub {
        double length = infinity;
        std::uint32_t node = 0;
    };

    void link_ends(const Space& space, const Leg& trip);
    [[nodiscard]] HubJoin join_cells_or_corners(const Space& space, const Leg& trip);

    const Bake* bake_;
    Scanner scanner_;
    std::vector<Link> start_links_;
    std::vector<Link> goal_links_;
    std::vector<CellLabels::SharedHub> shared_;
    Path followed_;
    /// By hub id. Between queries, none has a length.
    std::vector<PathToHub> to_hub_;
    PivotSearch search_;
};

} // namespace fourcorner::detail
