#pragma once

#include <fourcorner/route/detail/frontier.hpp>
#include <fourcorner/route/detail/tangent/four_floats.hpp>
#include <fourcorner/route/detail/tangent/tangent_graph.hpp>

namespace fourcorner::detail {

/// A lower bound on the length of a route, from the distances between a few *sources* and every
/// arc: two arcs are at least as far apart as their distances from a source differ. This is the
/// differential heuristic, or ALT (Goldberg and Harrelson, 2005).
///
/// The distances are along the tangent graph's links, taut or not, and going round an arc counts
/// for nothing. They are surveyed a little at a time, in proportion to the work that searches have
/// done. So a single query pays nothing for them, and no query waits long.
class DifferentialHeuristic {
public:
    static constexpr std::size_t most_sources = 16;

    /// A length for each source.
    struct Distances {
        std::array<FourFloats, most_sources / 4> fours{};

        [[nodiscard]] float of(std::size_t source) const { return fours[source / 4][source % 4]; }
        void set(std::size_t source, float length) { fours[source / 4][source % 4] = length; }
    };

    /// What the bound needs to know of a goal. For each source, an arc is at least `far` less its
    /// own distance from the goal, and at least its own distance less `near`.
    struct Goal {
        Distances far;
        Distances near;
    };

    /// A route to the goal must end along one of `tangents`.
    [[nodiscard]] Goal goal_with(std::span<const TangentCandidate> tangents) const;

    [[nodiscard]] double lower_bound(ArcId arc, const Goal& goal) const {
        if (arc >= distances_.size()) {
            return 0;
        }
        const Distances& own = distances_[arc];
        FourFloats bounds{};
        FOURCORNER_UNROLL(4)
        for (std::size_t i = 0; i < own.fours.size(); ++i) {
            bounds = max_of_each(bounds, max_of_each(goal.far.fours[i] - own.fours[i],
                                                     own.fours[i] - goal.near.fours[i]));
        }
        // A float is good to about a ten-millionth of the greatest distance.
        return std::min<double>(greatest_of(bounds), 2 * greatest_) - 1e-6 * greatest_;
    }

    /// Allows as much surveying as is fair after a search that settled this many arrivals. `used`
    /// is an arc of its route, and shows where routes are wanted.
    void earn(std::size_t settled, ArcId used);
    /// Does the surveying that is allowed.
    void survey(TangentGraph& graph);
    /// Does all of it now, for a graph that is complete.
    void survey_all(TangentGraph& graph);

    /// To be called when the graph changes. An edit can make new links that are shortcuts.
    void forget();

    [[nodiscard]] std::size_t bytes() const;

private:
    /// The distance of an arc that a source does not reach.
    static constexpr float unreached = 1e30F;

    struct Node {
        double length = infinity;
        bool is_settled = false;
    };

    [[nodiscard]] ArcId next_source() const;
    /// A step of Dijkstra's algorithm. Returns what it cost, in settled arrivals.
    [[nodiscard]] std::size_t settle(TangentGraph& graph, ArcId arc);
    void finish_source();
    /// The distances of an arc that no source reaches.
    [[nodiscard]] Distances none_reached() const;

    std::size_t sources_ = 0;
    /// For each arc. Those from sources that are yet to come are 0.
    std::vector<Distances> distances_;
    double greatest_ = 0;

    std::int64_t credit_ = 0;
    ArcId wanted_ = 0;
    /// The survey in hand, if `nodes_` is not empty. `next_` is the arc that it is about to settle.
    std::vector<Node> nodes_;
    Frontier frontier_;
    ArcId next_ = 0;
};

} // namespace fourcorner::detail
