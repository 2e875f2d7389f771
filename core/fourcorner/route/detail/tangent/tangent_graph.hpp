#pragma once

#include <fourcorner/route/detail/tangent/sight_index.hpp>
#include <fourcorner/world/progress.hpp>

namespace fourcorner::detail {

enum class TripEnd : std::uint8_t { start, goal };

/// A tangent from one directed arc, or from a start, to another directed arc.
struct TangentLink {
    enum class State : std::uint8_t { unchecked, clear, blocked };

    Tangent tangent;
    /// Where it leaves its own directed arc, and comes onto the next, as `FreeArc::progress`.
    double exit = 0;
    double entry = 0;
    DirectedArcId target = 0;
    State state = State::unchecked;
};

/// The tangent graph (Liu and Arimoto, 1992) for one agent. It is built only as a search asks for
/// it, and a link is checked only when a search is about to take it (Bohlin and Kavraki's lazy
/// roadmap, 2000). An edit makes it forget only what was in sight of the edited obstacle.
class TangentGraph {
public:
    explicit TangentGraph(const Space& space)
        : space_(space), version_(space.data().edits.now()), scan_(space_) {}

    [[nodiscard]] const ShapeSpace& space() const { return space_; }

    /// Takes `space`, of the same world and agent, for the next query, and applies any edits to the
    /// world. True if there were any, or if it has started again. Ids do not outlast that.
    bool refresh(const Space& space);

    /// Finds and checks every link there is. False if they are more than `most_links`.
    [[nodiscard]] bool complete(std::size_t most_links, const Progress& progress);

    /// The arcs found so far. Asking for links may add more.
    [[nodiscard]] const ArcTable& arcs() const { return arcs_; }
    [[nodiscard]] const FreeArc& arc(DirectedArcId directed_arc) const {
        return arcs_.span(directed_arc / 2);
    }
    [[nodiscard]] Pivot pivot(DirectedArcId directed_arc) const {
        return arcs_.pivot(directed_arc);
    }

    /// The ids of the links that leave a directed arc, in order of `exit`.
    [[nodiscard]] IdRange links_of(DirectedArcId directed_arc);
    /// The same for the target of `arrival`, but those that leave before it comes may be missing.
    [[nodiscard]] IdRange links_after(const TangentLink& arrival) {
        const DirectedArcId target = arrival.target; // A scan may move `arrival`.
        if (target >= adjacency_.size() || arrival.entry < adjacency_[target].least_entry) {
            scan_after(arrival);
        }
        return adjacency_[target].links;
    }
    /// Starts to fetch what a search reads first when it leaves a directed arc.
    FOURCORNER_ALWAYS_INLINE void prefetch(DirectedArcId directed_arc) const {
        if (directed_arc < adjacency_.size()) {
            const std::uint32_t end = adjacency_[directed_arc].links.end;
            prefetch_memory(links_.data() + (std::max(end, 1U) - 1));
            prefetch_memory(links_.data() + (std::max(end, 2U) - 2));
            prefetch_memory(&arc(directed_arc).sweep);
        }
    }
    [[nodiscard]] TangentLink& link(std::uint32_t id) { return links_[id]; }
    [[nodiscard]] const TangentLink& link(std::uint32_t id) const { return links_[id]; }

    /// The tangents in every direction from a free place. They last until the graph is next asked.
    [[nodiscard]] std::span<const TangentCandidate> tangents_from(Real place);
    /// Those of them that meet their arcs, as links.
    void find_links_from(Real place, std::vector<TangentLink>& links);

    /// Whether `link`, which leaves `from`, is clear.
    [[nodiscard]] bool check(const Pivot& from, TangentLink& link) const;

    /// A place on a directed arc, as `FreeArc::progress` and as the heading there.
    using Meeting = std::pair<double, Real>;

    /// Where a tangent with `heading` meets a directed arc.
    [[nodiscard]] std::optional<Meeting> meet(DirectedArcId directed_arc, Real heading) const;
    /// The same, for one from a start or to a goal at `place`. It may be a little off the tangent
    /// point, if `place` is so close to a point of contact that the arc was cut short of it.
    [[nodiscard]] std::optional<Meeting> meet(DirectedArcId directed_arc, Real heading, Real place,
                                              TripEnd end) const;

    /// Whether the way is clear between a start or goal at `place` and `corner`. Its tangent has
    /// `heading`, and it meets the corner where that has the heading `met`.
    [[nodiscard]] bool is_clear(const Pivot& corner, Real heading, Real met, Real place,
                                TripEnd end) const;

    /// How many cells all the scans have looked into.
    [[nodiscard]] std::size_t scanning_work() const { return scan_.work(); }
    /// Whether it can grow much more before it has to start again.
    [[nodiscard]] bool has_room() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    /// The links of one directed arc.
    struct AdjacencyList {
        IdRange links;
        /// It has every link that a route needs if it comes onto the arc here or later.
        double least_entry = infinity;
    };

    void scan_after(TangentLink arrival);
    /// All the rays that leave a directed arc.
    [[nodiscard]] Rays rays_of(DirectedArcId directed_arc) const;
    /// Makes the last scan's tangents the links of a directed arc.
    void adopt_scan(DirectedArcId directed_arc, double least_entry);
    void forget_near(const Box& wall);
    /// Scans the arcs of more cells, as far as `index_credit_` allows.
    void fill_index();

    ShapeSpace space_;
    EditLog::Version version_;
    ArcTable arcs_;
    TangentScan scan_;
    std::vector<AdjacencyList> adjacency_;
    /// For each directed arc that has been scanned, a box round all that it has in sight.
    std::vector<Box> extents_;
    std::vector<TangentLink> links_;
    /// How many links, and entries of the scan's tree, have been forgotten but still take up room.
    std::size_t unused_ = 0;

    /// Filling the index may cost as many cells as starts and goals have looked into without it,
    /// beyond a few trips' worth.
    static constexpr std::int64_t first_index_credit = -256;
    SightIndex index_;
    std::int64_t index_credit_ = first_index_credit;
    /// The cells whose arcs may still have to be scanned for the index.
    std::vector<WallTree::CellId> unindexed_{WallTree::root};
    std::vector<TangentCandidate> looked_up_;
};

} // namespace fourcorner::detail
