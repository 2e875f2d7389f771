#pragma once

#include <fourcorner/route/detail/beam.hpp>
#include <fourcorner/route/detail/frontier.hpp>
#include <fourcorner/route/detail/pivots.hpp>
#include <fourcorner/route/detail/probe.hpp>

namespace fourcorner::detail {

/// A* (Hart, Nilsson and Raphael, 1968) over the visibility graph, along only the links that keep
/// the route taut. It can be run in steps.
///
/// Its route depends on the geometry alone, never on corner ids, on what the graph has cached or on
/// the pivots. For that it looks at every route that is as short as the best, and breaks ties by
/// position.
class Search {
public:
    /// The ends of `trip` must be free, and the leg between them blocked. A search that is recorded
    /// takes no short cut that depends on earlier ones, so that its trace does not.
    void begin(VisibilityGraph& graph, const Pivots& pivots, const Leg& trip, bool is_recorded);
    /// Begins a search with no goal, from a free point. It is Dijkstra's algorithm, and once it is
    /// exhausted, `length_to` is exact.
    void begin_flood(VisibilityGraph& graph, Vec start);

    /// Settles up to `count` more corners.
    [[nodiscard]] SearchState advance(VisibilityGraph& graph, std::size_t count,
                                      Recorder& recorder);

    /// Once the route is found, appends its waypoints but the first.
    void append_route(const VisibilityGraph& graph, Path& path) const;

    /// The length of the best path found so far to `corner`, or infinity.
    [[nodiscard]] double length_to(CornerId corner) const {
        return (corner < nodes_.size() ? nodes_[corner] : Node{}).length;
    }
    /// How many corners it has settled.
    [[nodiscard]] std::size_t settled() const { return settled_; }
    [[nodiscard]] std::size_t bytes() const;

private:
    /// In place of the corner before: a path straight from the start, and one that cannot go on.
    static constexpr CornerId from_start = ~CornerId{0};
    static constexpr CornerId dead_end = from_start - 1;
    static constexpr FanId no_fan = ~FanId{0};
    /// The frontier holds corners, and from this number on, beams.
    static constexpr std::uint32_t first_beam = 1U << 31;

    /// The best path found so far to a corner.
    struct Node {
        double length = infinity;
        CornerId before = from_start;
        /// The fan by which that path leaves, until the corner is settled.
        FanId fan = no_fan;
    };

    /// A settled corner, or the start. Links are taut after it as `Corners::facing` says.
    struct Origin {
        double length = 0;
        CornerId corner = from_start;
        Vec place{};
        Vec facing{};
    };

    /// A link that makes a path to its corner at least as short as the best.
    struct Relaxation {
        double length = 0;
        const Link* link = nullptr;
    };

    struct WaitingBeam {
        Beam beam;
        Origin from;
    };

    void reset(const Leg& trip);
    [[nodiscard]] bool is_finished() const;
    [[nodiscard]] std::uint32_t pop_next(const Corners& corners);
    [[nodiscard]] Vec step_to(const Corners& corners, CornerId corner) const;
    void settle(VisibilityGraph& graph, CornerId corner, Recorder& recorder);
    void follow(VisibilityGraph& graph, WaitingBeam waiting);
    void queue_beam(const StripMap& strips, Quadrant quadrant, const Cone& cone,
                    const Origin& from);
    void expand(const VisibilityGraph& graph, const Sighted& sighted, Quadrant quadrant,
                const Origin& from);
    void relax(const VisibilityGraph& graph, std::span<const Link> links, const Origin& from);
    void note_dead_end(const Link& link, double length);
    [[nodiscard]] static bool wins_tie(const Corners& corners, CornerId rival, CornerId holder);
    [[nodiscard]] double key_of(double length, CornerId corner, Vec place) const;

    Leg trip_;
    bool is_flood_ = false;
    bool enters_dead_ends_ = false;
    /// Null if the straight line is the only lower bound.
    const Pivots* pivots_ = nullptr;
    Pivots::Goal goal_{};
    /// The best route found so far.
    Node arrival_;
    std::size_t settled_ = 0;
    std::vector<Node> nodes_;
    /// For each fan, 1 if it sees the goal.
    std::vector<std::uint8_t> sees_goal_;
    /// The fans whose entries in those two must be reset for the next search.
    std::vector<FanId> touched_;
    std::vector<WaitingBeam> beams_;
    std::vector<Relaxation> relaxations_;
    Frontier frontier_;
};

} // namespace fourcorner::detail
