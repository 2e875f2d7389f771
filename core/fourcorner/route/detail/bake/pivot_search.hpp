#pragma once

#include <fourcorner/route/detail/bake/pivot_table.hpp>
#include <fourcorner/route/detail/frontier.hpp>
#include <fourcorner/route/detail/path.hpp>

namespace fourcorner::detail {

/// A* over the taut routes of a `PivotTable`'s graph. It uses the one group of pivots that bounds
/// the trip best, and runs towards whichever end they lie behind.
class PivotSearch {
public:
    /// An end of a trip, and the corners that it sees.
    struct End {
        Vec place;
        std::span<const Link> links;
    };

    /// Extends `path`, which ends at `start`, to `goal` by the shortest way round corners. False if
    /// there is none.
    [[nodiscard]] bool extend(const Corners& corners, const PivotTable& table, End start, End goal,
                              const std::stop_token& stop, Path& path);

private:
    static constexpr CornerId no_corner = ~CornerId{0};

    /// The shortest path yet to a corner.
    struct Node {
        double length = infinity;
        CornerId before = no_corner;
        FanId fan : 30 = 0;
        bool is_open : 1 = false;
        bool sees_goal : 1 = false;
    };

    /// A path that ends with a link, and may be the shortest yet to its corner.
    struct Step {
        double length = 0;
        Vec place;
        CornerId from = no_corner;
        FanId fan = 0;
        /// A lower bound on a route that begins with this path.
        double at_least = 0;
    };

    /// What one search works with.
    struct Trip {
        const Corners& corners;
        const PivotTable& table;
        End start;
        End goal;
        std::size_t group;
        /// For each pivot, a corner is at least its own distance, less this, from the goal.
        PivotTable::Row beyond_goal;
    };

    /// The last corner of the shortest route, or `no_corner`.
    [[nodiscard]] CornerId search(const Trip& trip, const std::stop_token& stop);
    void reset(const Trip& trip);
    void raise_limit(const Trip& trip, double limit);
    void expand_batch(const Trip& trip);
    void add_step(const Trip& trip, Step step);
    void queue_step(const Trip& trip, const Step& step);
    void take_steps(const Trip& trip);

    std::vector<Node> nodes_;
    std::vector<CornerId> touched_;
    std::vector<CornerId> batch_;
    std::vector<Step> steps_;
    /// The steps whose bounds have reached `limit_`.
    std::vector<Step> put_off_;
    Frontier frontier_;
    double limit_ = infinity;
    /// The best route so far, and its last corner.
    double shortest_ = infinity;
    CornerId last_ = no_corner;
};

} // namespace fourcorner::detail
