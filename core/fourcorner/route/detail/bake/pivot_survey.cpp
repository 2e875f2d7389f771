#include <fourcorner/route/detail/bake/pivot_survey.hpp>

#include <fourcorner/geometry/detail/real.hpp>
#include <fourcorner/route/detail/frontier.hpp>

namespace fourcorner::detail {
namespace {

/// Measures the distance to every corner, with Dijkstra's algorithm.
///
/// A link meets its corner side on, but the shortest way to a corner may meet it head on. With
/// links alone such corners would seem too far, and the bounds would be valid but weak. So this has
/// edges of both kinds.
class CornerDistances {
public:
    CornerDistances(const Space& space, const Corners& corners, const FullGraph& graph)
        : space_(space), distances_(corners.size()) {
        Scanner scanner;
        for (CornerId corner = 0; corner < corners.size(); ++corner) {
            for (const FanId fan : {2 * corner, 2 * corner + 1}) {
                for (const Link& link : graph.links(fan)) {
                    add_edge(corner_of_fan(link.fan), link.step);
                }
                // Any may be left out, so their memory is held to a multiple of the graph's.
                if (edges_.size() < 3 * graph.link_count()) {
                    add_head_on(corners, scanner.scan(space, corners.eye(fan), corners.exit(fan)));
                }
            }
            starts_.push_back(static_cast<std::uint32_t>(edges_.size()));
        }
    }

    /// From the nearest of `sources`. The result lasts until the next call.
    std::span<const double> from(std::span<const CornerId> sources) {
        std::ranges::fill(distances_, infinity);
        std::vector<bool> is_settled(distances_.size());
        for (const CornerId source : sources) {
            distances_[source] = 0;
            frontier_.push(0, source);
        }
        while (!frontier_.empty()) {
            space_.throw_if_stopped();
            const CornerId corner = frontier_.pop();
            if (is_settled[corner]) {
                continue;
            }
            is_settled[corner] = true;
            const double here = distances_[corner];
            for (std::uint32_t i = starts_[corner]; i < starts_[corner + 1]; ++i) {
                const auto [next, length] = edges_[i];
                if (here + length < distances_[next]) {
                    distances_[next] = here + length;
                    frontier_.push(here + length, next);
                }
            }
        }
        return distances_;
    }

private:
    struct Edge {
        CornerId to = 0;
        /// Rounded down.
        float length = 0;
    };

    void add_edge(CornerId to, Vec step) {
        edges_.push_back({to, static_cast<float>(norm(step) * (1 - 1e-7))});
    }

    void add_head_on(const Corners& corners, const VisibilityPolygon& seen) {
        for (std::size_t i = 0; i + 1 < seen.sectors.size(); ++i) {
            const Vec near = seen.sectors[i].near;
            if (near == no_wall || near.x <= 0 || near.y <= 0 ||
                precedes(near, seen.sectors[i].from) || precedes(seen.sectors[i + 1].from, near)) {
                continue;
            }
            const Vec step = mirrored(near, seen.quadrant);
            if (const auto corner = corners.find(seen.eye + step, seen.quadrant)) {
                add_edge(*corner, step);
            }
        }
    }

    const Space& space_;
    std::vector<Edge> edges_;
    std::vector<std::uint32_t> starts_{0};
    std::vector<double> distances_;
    Frontier frontier_;
};

/// The point that is `share` of the way round the edge of `box`.
Vec point_round(const Box& box, double share) {
    const double width = box.right - box.left;
    const double height = box.bottom - box.top;
    const double along = share * 2 * (width + height);
    const auto part = [&](double begins, double length) {
        return static_cast<std::int32_t>(std::clamp(along - begins, 0.0, length));
    };
    return {box.left + part(0, width) - part(width + height, width),
            box.top + part(width, height) - part(2 * width + height, height)};
}

/// Chooses the corners that serve as pivots. Each component has its own, so one survey serves all.
class PivotPlacer {
public:
    PivotPlacer(const Corners& corners, const FullGraph& graph)
        : corners_(corners), components_(graph.components()), is_taken_(corners.size()) {
        for (CornerId corner = 0; corner < corners.size(); ++corner) {
            const Box here = box_at(corners.place(corner));
            const std::uint32_t component = components_[corner];
            extents_.resize(std::max<std::size_t>(extents_.size(), component + 1), nothing);
            extents_[component] = enclosing(extents_[component], here);
        }
    }

    /// In each component, the corner nearest to the point `share` of the way round its bounding
    /// box. One that was taken before is taken again only if all were.
    std::vector<CornerId> take(double share) {
        std::vector<Vec> targets(extents_.size());
        std::ranges::transform(extents_, targets.begin(),
                               [&](const Box& extent) { return point_round(extent, share); });
        std::vector<CornerId> pivots(extents_.size());
        std::vector<std::pair<bool, std::int64_t>> least(
            extents_.size(), {true, std::numeric_limits<std::int64_t>::max()});
        for (CornerId corner = 0; corner < corners_.size(); ++corner) {
            const std::uint32_t component = components_[corner];
            const std::pair<bool, std::int64_t> cost{
                is_taken_[corner], squared(corners_.place(corner) - targets[component])};
            if (cost < least[component]) {
                least[component] = cost;
                pivots[component] = corner;
            }
        }
        for (const CornerId pivot : pivots) {
            is_taken_[pivot] = true;
        }
        return pivots;
    }

private:
    static constexpr Box nothing{horizon, horizon, -horizon, -horizon};

    const Corners& corners_;
    std::vector<std::uint32_t> components_;
    std::vector<Box> extents_;
    std::vector<bool> is_taken_;
};

} // namespace

std::optional<PivotTable> survey_pivots(const Space& space, const Corners& corners, FullGraph graph,
                                        std::size_t bytes, const Progress& progress) {
    // Each takes as long to survey as the last, and gains less.
    const std::size_t useful_groups = std::min<std::size_t>(8, corners.size() / 256 + 1);
    const std::size_t groups =
        std::min(useful_groups, bytes / sizeof(PivotTable::Row) / corners.size());
    if (groups == 0) {
        return std::nullopt;
    }
    CornerDistances distances(space, corners, graph);
    PivotPlacer placer(corners, graph);
    const auto first = distances.from(placer.take(0));
    // No two corners are more than twice as far apart as the first pivot is from the furthest.
    PivotTable table(std::move(graph), groups, std::max(2 * std::ranges::max(first), 1.0) / 65'535);
    table.set(0, first);
    const std::size_t pivots = groups * PivotTable::group_size;
    for (std::size_t pivot = 1; pivot < pivots; ++pivot) {
        const double share = static_cast<double>(pivot) / static_cast<double>(pivots);
        progress.reach(share);
        table.set(pivot, distances.from(placer.take(share)));
    }
    return table;
}

} // namespace fourcorner::detail
