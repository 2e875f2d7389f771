#include <fourcorner/route/detail/search.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/geometry/detail/vectorised.hpp>
#include <fourcorner/route/detail/settle_event.hpp>

#include <utility>

namespace fourcorner::detail {
namespace {

/// The straight line counts as a little shorter than it is, so that the key rises along every route
/// by more than rounding can take back.
constexpr double straight_share = 1 - 1e-9;

/// Changes the last few bits of a corner's key, so that ties are rare even on a grid.
double perturbed(double key, Vec place) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(key) + (hash_of(place) >> 56));
}

auto position_of(const Corners& corners, CornerId corner) {
    return std::pair{corners.place(corner), corners.body(corner)};
}

} // namespace

void Search::reset(const Leg& trip) {
    for (const FanId fan : touched_) {
        nodes_[corner_of_fan(fan)] = {};
        sees_goal_[fan] = 0;
    }
    touched_.clear();
    beams_.clear();
    frontier_.clear();
    trip_ = trip;
    arrival_ = {};
    settled_ = 0;
}

void Search::begin(VisibilityGraph& graph, const Pivots& pivots, const Leg& trip,
                   bool is_recorded) {
    assert(graph.space().is_free(trip.to) && !graph.space().is_clear(trip));
    reset(trip);
    is_flood_ = false;
    enters_dead_ends_ = is_recorded;
    pivots_ = is_recorded || pivots.empty() ? nullptr : &pivots;

    const auto last_links = graph.seen_from(trip.to).links;
    nodes_.resize(graph.corners().size());
    sees_goal_.resize(2 * nodes_.size());
    for (const Link& link : last_links) {
        sees_goal_[other_fan(link.fan)] = 1;
        touched_.push_back(other_fan(link.fan));
    }
    if (pivots_) {
        goal_ = pivots.goal_with(last_links);
    }
    // Much of what the start sees may be too far out of the way to matter.
    const Origin start{.place = trip.from};
    if (const auto cone = graph.half_plane_at(trip.from)) {
        queue_beam(graph.strips(), 0, *cone, start);
        queue_beam(graph.strips(), flip_y, *cone, start);
    } else {
        expand(graph, graph.seen_from(trip.from), 0, start);
    }
}

void Search::begin_flood(VisibilityGraph& graph, Vec start) {
    reset({start, start});
    is_flood_ = enters_dead_ends_ = true;
    pivots_ = nullptr;
    // A corner at the start itself needs no expanding, like one that is met head on.
    std::vector<Link> at_start;
    for (Lanes bodies = graph.space().surroundings(start).corners; bodies != 0;) {
        at_start.push_back(
            {{}, 2 * graph.identify(start, static_cast<Quadrant>(take_lane(bodies)))});
    }
    expand(graph, {.head_on = at_start}, 0, {.place = start});
    expand(graph, graph.seen_from(start), 0, {.place = start});
}

SearchState Search::advance(VisibilityGraph& graph, std::size_t count, Recorder& recorder) {
    return vectorised([&] {
        for (const std::size_t until = settled_ + count; !is_finished();) {
            if (settled_ == until) {
                return SearchState::running;
            }
            graph.space().throw_if_stopped();
            if (const std::uint32_t next = pop_next(graph.corners()); next < first_beam) {
                settle(graph, next, recorder);
            } else {
                follow(graph, beams_[next - first_beam]);
            }
        }
        return arrival_.length < infinity ? SearchState::found : SearchState::exhausted;
    });
}

/// Whether no route that is still to be found can be as short as the best.
inline bool Search::is_finished() const {
    constexpr double beyond_rounding = 1 + 1e-12;
    return frontier_.empty() || frontier_.least_key() > arrival_.length * beyond_rounding;
}

/// Breaks ties by position. The frontier's own order would depend on the order of the links.
inline std::uint32_t Search::pop_next(const Corners& corners) {
    const double key = frontier_.least_key();
    std::uint32_t next = frontier_.pop();
    if (frontier_.least_key() != key || next >= first_beam) [[likely]] {
        return next;
    }
    std::uint32_t other = pop_next(corners);
    if (other >= first_beam || position_of(corners, other) < position_of(corners, next)) {
        std::swap(next, other);
    }
    frontier_.push(key, other);
    return next;
}

/// The last leg of the best path to `corner`.
inline Vec Search::step_to(const Corners& corners, CornerId corner) const {
    const CornerId before = nodes_[corner].before;
    return corners.place(corner) - (before == from_start ? trip_.from : corners.place(before));
}

inline void Search::settle(VisibilityGraph& graph, CornerId corner, Recorder& recorder) {
    const FanId fan = std::exchange(nodes_[corner].fan, no_fan);
    if (fan == no_fan) {
        return;
    }
    ++settled_;
    const Corners& corners = graph.corners();
    const Vec step = step_to(corners, corner);
    const Origin here{nodes_[corner].length, corner, corners.place(corner),
                      corners.facing(fan, step)};
    recorder.record_or_count([&] {
        return settle_event(graph.space(), {here.place - step, here.place}, corners.body(corner),
                            here.length);
    });

    if (sees_goal_[fan] != 0 && cross(here.facing, trip_.to - here.place) >= 0) {
        const double length = here.length + norm(trip_.to - here.place);
        if (length < arrival_.length ||
            (length == arrival_.length && wins_tie(corners, corner, arrival_.before))) {
            arrival_ = {length, corner};
        }
        return;
    }
    expand(graph, graph.seen_from(fan, step), corners.exit(fan), here);
}

inline void Search::follow(VisibilityGraph& graph, WaitingBeam waiting) {
    const auto& [beam, from] = waiting;
    if (!beam.is_beaten(graph.strips(), [&](CornerId corner) { return length_to(corner); })) {
        expand(graph, graph.seen_along(from.place, beam.quadrant(), beam.cone()), beam.quadrant(),
               from);
    }
}

inline void Search::queue_beam(const StripMap& strips, Quadrant quadrant, const Cone& cone,
                               const Origin& from) {
    const Beam beam(strips, from.place, quadrant, cone, from.length);
    const double key = is_flood_ ? beam.nearest() : beam.lower_bound(trip_.to);
    // The margin puts it before every corner in it, whatever the rounding.
    frontier_.push(key * straight_share * straight_share,
                   first_beam + static_cast<std::uint32_t>(beams_.size()));
    beams_.push_back({beam, from});
}

/// `quadrant` is the one that the unfinished cones head into.
inline void Search::expand(const VisibilityGraph& graph, const Sighted& sighted, Quadrant quadrant,
                           const Origin& from) {
    if (nodes_.size() < graph.corners().size()) {
        nodes_.resize(graph.corners().size());
        sees_goal_.resize(2 * nodes_.size());
    }
    relax(graph, sighted.links, from);
    if (is_flood_) {
        for (const Link& link : sighted.head_on) {
            note_dead_end(link, from.length + norm(link.step));
        }
    }
    const auto is_taut_along = [&](const Ray& side) {
        return cross(from.facing, mirrored(side.direction, quadrant)) + (side.is_closed ? 1 : 0) >
               0;
    };
    for (const Cone& cone : sighted.unfinished) {
        if (from.corner == from_start || is_taut_along(cone.left) || is_taut_along(cone.right)) {
            queue_beam(graph.strips(), quadrant, cone, from);
        }
    }
}

inline void Search::relax(const VisibilityGraph& graph, std::span<const Link> links,
                          const Origin& from) {
    const Corners& corners = graph.corners();
    if (relaxations_.size() < links.size()) {
        relaxations_.resize(links.size());
    }
    // Whether a link improves its corner is unpredictable, so filter them without a branch.
    std::size_t count = 0;
    for (const Link& link : links) {
        const double length = from.length + norm(link.step);
        relaxations_[count] = {length, &link};
        count += all_hold(
            cross(from.facing, link.step) >= 0, length <= nodes_[corner_of_fan(link.fan)].length,
            any_holds(graph.may_continue(link), sees_goal_[link.fan], enters_dead_ends_));
    }
    for (const auto& [length, link] : std::span(relaxations_).first(count)) {
        const CornerId corner = corner_of_fan(link->fan);
        Node& node = nodes_[corner];
        if (is_flood_ && !graph.may_continue(*link) && !graph.sees_head_on(link->fan)) {
            note_dead_end(*link, length);
            continue;
        }
        if (length == node.length && !wins_tie(corners, from.corner, node.before)) {
            continue;
        }
        touched_.push_back(link->fan);
        graph.prefetch(link->fan);
        node = {length, from.corner, link->fan};
        frontier_.push(key_of(length, corner, from.place + link->step), corner);
    }
}

/// A flood needs the length of a path that cannot go on, and nothing else of it.
inline void Search::note_dead_end(const Link& link, double length) {
    if (Node& node = nodes_[corner_of_fan(link.fan)]; length < node.length) {
        node = {length, dead_end};
        touched_.push_back(link.fan);
    }
}

/// Of two paths that are equally long, whether that by way of `rival` replaces that by `holder`.
/// Corners that share a place must all choose alike, or some way on from there could be lost.
inline bool Search::wins_tie(const Corners& corners, CornerId rival, CornerId holder) {
    if (holder == from_start || holder == dead_end) {
        return holder == dead_end;
    }
    return rival == from_start || position_of(corners, rival) < position_of(corners, holder);
}

inline double Search::key_of(double length, CornerId corner, Vec place) const {
    const double straight = is_flood_ ? 0 : norm(trip_.to - place) * straight_share;
    const double rest =
        pivots_ ? std::max(straight, pivots_->lower_bound(corner, goal_)) : straight;
    return perturbed(length + rest, place);
}

void Search::append_route(const VisibilityGraph& graph, Path& path) const {
    const std::size_t first = path.size();
    path.push_back(trip_.to);
    for (CornerId corner = arrival_.before; corner != from_start; corner = nodes_[corner].before) {
        path.push_back(graph.corners().place(corner));
    }
    std::ranges::reverse(std::span(path).subspan(first));
    drop_straights(path, first - 1);
}

std::size_t Search::bytes() const {
    return bytes_of(nodes_, sees_goal_, touched_, beams_, relaxations_) + frontier_.bytes();
}

} // namespace fourcorner::detail
