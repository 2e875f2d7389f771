#pragma once

#include <fourcorner/route/detail/probe.hpp>
#include <fourcorner/route/detail/tangent/arc_path.hpp>
#include <fourcorner/route/detail/tangent/differential_heuristic.hpp>

#include <map>

namespace fourcorner::detail {

/// Narrows a search, for `refined`.
struct SearchLimits {
    /// No longer route is wanted.
    double length = infinity;
    /// The side of the route that some obstacles must be on, if it bends round them.
    const std::map<ObstacleId, Side>* sides = nullptr;
};

/// A* (Hart, Nilsson and Raphael, 1968) over the tangent graph. A state is a place on a directed
/// arc, since the cost of going on depends on where the route came onto the arc. It can be run a
/// little at a time.
///
/// Lengths are whole multiples of a tiny step, so that their sums are exact. Of routes that tie it
/// then takes one by their geometry alone, whatever the graph and the heuristic have cached.
class TangentSearch {
public:
    /// Both places must be free. With no `heuristic`, even the order of the search is independent
    /// of the caches.
    void begin(TangentGraph& graph, Real start, Real goal, const DifferentialHeuristic* heuristic,
               const SearchLimits& limits = {});

    /// Settles up to `count` more states.
    [[nodiscard]] SearchState advance(TangentGraph& graph, std::size_t count, Recorder& recorder);

    [[nodiscard]] std::size_t settled() const { return settled_; }
    /// Once the route is found, the arc that it leaves for the goal.
    [[nodiscard]] ArcId last_arc() const { return arrivals_[last_].from / 2; }
    /// Once the route is found, appends all of it but the start.
    void append_route(const TangentGraph& graph, ArcPath& path) const;

    [[nodiscard]] std::size_t bytes() const;

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// A way to one place on a directed arc, or to the goal.
    struct Arrival {
        enum class State : std::uint8_t {
            unchecked, ///< Its link may be blocked, so it cannot yet beat another.
            listed,
            settled,
            beaten,
        };

        double length = 0;
        double entry = 0;
        /// None at the goal.
        DirectedArcId directed_arc = none;
        /// The directed arc before, or none for the start, and the link from there.
        DirectedArcId from = none;
        std::uint32_t link = none;
        /// The next in the list of those on this directed arc that are known to be clear.
        std::uint32_t rival = none;
        State state = State::unchecked;
    };

    /// What the search knows of a directed arc.
    struct Node {
        /// The first of its listed arrivals.
        std::uint32_t arrival = none;
        bool may_see_goal = false;
    };

    [[nodiscard]] const TangentLink& link_of(const TangentGraph& graph,
                                             const Arrival& arrival) const;
    void offer(const TangentGraph& graph, const TangentLink& link, const Arrival& arrival);
    /// Whether a listed arrival makes this one needless.
    [[nodiscard]] bool is_beaten(const TangentGraph& graph, const Arrival& arrival) const;
    [[nodiscard]] static bool beats(const TangentGraph& graph, const Arrival& a, const Arrival& b);
    void list(const TangentGraph& graph, std::uint32_t id);
    /// Checks an arrival whose turn has come. False if it is blocked or beaten.
    [[nodiscard]] bool admit(TangentGraph& graph, std::uint32_t id);
    void settle(TangentGraph& graph, std::uint32_t id, Recorder& recorder);
    void offer_goal(const TangentGraph& graph, const Arrival& last);
    void try_goal(const TangentGraph& graph, std::uint32_t id);
    [[nodiscard]] std::optional<TangentGraph::Meeting> exit_to_goal(const TangentGraph& graph,
                                                                    DirectedArcId from) const;
    /// The arrival that the route comes by, if it leaves a directed arc at `exit`.
    [[nodiscard]] const Arrival& arrival_before(const TangentGraph& graph,
                                                DirectedArcId directed_arc, double exit) const;
    [[nodiscard]] Event settle_event(const TangentGraph& graph, const Arrival& arrival) const;

    Real start_;
    Real goal_;
    SearchLimits limits_;
    const DifferentialHeuristic* heuristic_ = nullptr;
    DifferentialHeuristic::Goal goal_bounds_{};
    std::vector<TangentLink> start_links_;
    std::vector<Arrival> arrivals_;
    Frontier frontier_;
    std::vector<Node> nodes_;
    /// The nodes that must be reset for the next search.
    std::vector<DirectedArcId> touched_;
    std::size_t settled_ = 0;
    /// The best arrival at the goal so far.
    std::uint32_t last_ = none;
};

} // namespace fourcorner::detail
