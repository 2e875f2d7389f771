#include <fourcorner/route/detail/tangent/tangent_search.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/route/detail/dots.hpp>

namespace fourcorner::detail {
namespace {

/// Every length in a search is a multiple of this many thousandths.
constexpr double length_step = 0x1p-16;

double in_steps(double length) {
    // A double of this size has no finer digits.
    constexpr double large = 0x1.8p52 * length_step;
    return length + large - large;
}

/// A little too long, to make up for any rounding of the arc before. So no bound ever exceeds it.
double length_of_leg(double length) {
    return in_steps(length) + 2 * length_step;
}

/// The angle along `arc` from one progress to another. None if that would be backwards.
std::optional<double> turn_along(const FreeArc& arc, double entry, double exit) {
    const double angle = exit - entry;
    if (angle > full_turn - bend_slack && arc.is_whole_circle()) {
        return angle - full_turn;
    }
    if (angle >= -bend_slack) {
        return angle;
    }
    return arc.is_whole_circle() ? std::optional(angle + full_turn) : std::nullopt;
}

/// The length of a `turn` from `turn_along`. Turns that follow each other add up exactly.
double length_of_turn(double radius, double entry, double exit, double turn) {
    if (turn <= 0) {
        return 0;
    }
    return in_steps(radius * exit) - in_steps(radius * entry) +
           (exit < entry ? in_steps(radius * full_turn) : 0);
}

/// Orders directed arcs by where they are, since their ids depend on earlier queries.
auto geometry_of(const TangentGraph& graph, DirectedArcId directed_arc) {
    const FreeArc& arc = graph.arc(directed_arc);
    return std::tuple(graph.arcs().corner(directed_arc / 2), directed_arc % 2, arc.first, arc.last);
}

/// Changes the last few bits of a key by where its link leads from and to. The frontier's own order
/// for keys that tie depends on what else has been in it.
double perturbed(double key, const Pivot& to, const Tangent& tangent) {
    const std::uint64_t hash =
        hash_of(rounded(to.centre)) + hash_of(rounded(tangent.heading * 1e6)) * 3;
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(key) + (hash >> 52));
}

} // namespace

void TangentSearch::begin(TangentGraph& graph, Real start, Real goal,
                          const DifferentialHeuristic* heuristic, const SearchLimits& limits) {
    for (const DirectedArcId directed_arc : touched_) {
        nodes_[directed_arc] = {};
    }
    touched_.clear();
    arrivals_.clear();
    frontier_.clear();
    settled_ = 0;
    last_ = none;
    start_ = start;
    goal_ = goal;
    heuristic_ = heuristic;
    limits_ = limits;

    graph.find_links_from(start, start_links_);
    const auto from_goal = graph.tangents_from(goal);
    nodes_.resize(std::max(nodes_.size(), 2 * graph.arcs().size()));
    for (const TangentCandidate& tangent : from_goal) {
        // Walked the other way, it has the arc on its other side.
        nodes_[touched_.emplace_back(tangent.target ^ 1)].may_see_goal = true;
    }
    if (heuristic_) {
        goal_bounds_ = heuristic_->goal_with(from_goal);
    }
    for (std::uint32_t id = 0; id < start_links_.size(); ++id) {
        const TangentLink& link = start_links_[id];
        offer(graph, link, {length_of_leg(link.tangent.length), link.entry, link.target, none, id});
    }
}

const TangentLink& TangentSearch::link_of(const TangentGraph& graph, const Arrival& arrival) const {
    return arrival.from == none ? start_links_[arrival.link] : graph.link(arrival.link);
}

/// If `a` can come to the place of `b` sooner, by going either way along the arc, then no shortest
/// route has `b`. Of two that tie, the one that comes onto the arc first can do all that the other
/// can.
inline bool TangentSearch::beats(const TangentGraph& graph, const Arrival& a, const Arrival& b) {
    if (a.length > b.length) {
        return false;
    }
    const double radius = graph.pivot(a.directed_arc).radius;
    const double along = std::abs(in_steps(radius * a.entry) - in_steps(radius * b.entry));
    if (a.length + along == b.length) {
        return a.entry < b.entry || (a.entry == b.entry && a.from == b.from);
    }
    return a.length + along < b.length ||
           (along > radius * half_turn && graph.arc(a.directed_arc).is_whole_circle() &&
            a.length + in_steps(radius * full_turn) - along < b.length);
}

inline bool TangentSearch::is_beaten(const TangentGraph& graph, const Arrival& arrival) const {
    for (std::uint32_t id = nodes_[arrival.directed_arc].arrival; id != none;
         id = arrivals_[id].rival) {
        if (beats(graph, arrivals_[id], arrival)) {
            return true;
        }
    }
    return false;
}

/// Adds an arrival to the list of its directed arc, in place of any that it beats.
inline void TangentSearch::list(const TangentGraph& graph, std::uint32_t id) {
    Arrival& arrival = arrivals_[id];
    std::uint32_t& first = nodes_[arrival.directed_arc].arrival;
    if (first == none) {
        touched_.push_back(arrival.directed_arc);
    }
    for (std::uint32_t* next = &first; *next != none;) {
        Arrival& rival = arrivals_[*next];
        if (rival.state == Arrival::State::listed && beats(graph, arrival, rival)) {
            rival.state = Arrival::State::beaten;
            *next = rival.rival;
        } else {
            next = &rival.rival;
        }
    }
    arrival.state = Arrival::State::listed;
    arrival.rival = first;
    first = id;
}

inline void TangentSearch::offer(const TangentGraph& graph, const TangentLink& link,
                                 const Arrival& arrival) {
    if (link.state == TangentLink::State::blocked || is_beaten(graph, arrival)) {
        return;
    }
    const Pivot to = graph.pivot(link.target);
    if (limits_.sides) {
        const auto rule = limits_.sides->find(graph.arc(link.target).owner);
        if (rule != limits_.sides->end() && rule->second != Side::none && rule->second != to.side) {
            return;
        }
    }
    double rest = norm(goal_ - to.place(link.tangent.heading));
    if (heuristic_) {
        rest = std::max(rest, heuristic_->lower_bound(link.target / 2, goal_bounds_));
    }
    // A little low, so that every route that ties is settled before the goal is.
    const double key = (arrival.length + rest) * (1 - 1e-11);
    if (key > limits_.length) {
        return;
    }
    const auto id = static_cast<std::uint32_t>(arrivals_.size());
    arrivals_.push_back(arrival);
    graph.prefetch(link.target);
    frontier_.push(heuristic_ ? key : perturbed(key, to, link.tangent), id);
    if (heuristic_ && link.state == TangentLink::State::clear) {
        list(graph, id);
    }
}

std::optional<TangentGraph::Meeting> TangentSearch::exit_to_goal(const TangentGraph& graph,
                                                                 DirectedArcId from) const {
    const auto tangent = tangent_between(graph.pivot(from), {goal_});
    return tangent ? graph.meet(from, tangent->heading, goal_, TripEnd::goal) : std::nullopt;
}

void TangentSearch::offer_goal(const TangentGraph& graph, const Arrival& last) {
    const auto exit = exit_to_goal(graph, last.directed_arc);
    const auto turn =
        exit ? turn_along(graph.arc(last.directed_arc), last.entry, exit->first) : std::nullopt;
    if (!turn) {
        return;
    }
    const Pivot pivot = graph.pivot(last.directed_arc);
    const double length = last.length +
                          length_of_turn(pivot.radius, last.entry, exit->first, *turn) +
                          length_of_leg(norm(goal_ - pivot.place(exit->second)));
    if (length <= limits_.length) {
        frontier_.push(length, static_cast<std::uint32_t>(arrivals_.size()));
        arrivals_.push_back({.length = length, .from = last.directed_arc});
    }
}

void TangentSearch::try_goal(const TangentGraph& graph, std::uint32_t id) {
    const DirectedArcId from = arrivals_[id].from;
    if (last_ != none && geometry_of(graph, arrivals_[last_].from) <= geometry_of(graph, from)) {
        return;
    }
    const Pivot pivot = graph.pivot(from);
    if (graph.is_clear(pivot, tangent_between(pivot, {goal_})->heading,
                       exit_to_goal(graph, from)->second, goal_, TripEnd::goal)) {
        last_ = id;
    }
}

Event TangentSearch::settle_event(const TangentGraph& graph, const Arrival& arrival) const {
    const Pivot pivot = graph.pivot(arrival.directed_arc);
    const TangentLink& link = link_of(graph, arrival);
    const Real place = pivot.place(link.tangent.heading);
    Real from = start_;
    if (arrival.from != none) {
        const Arrival& before = arrival_before(graph, arrival.from, link.exit);
        from = graph.pivot(arrival.from).place(link_of(graph, before).tangent.heading);
    }
    const FreeArc& arc = graph.arc(arrival.directed_arc);
    return {.kind = Event::Kind::settle,
            .from = to_position(from),
            .to = to_position(place),
            .obstacle = arc.owner,
            .corner =
                corner_towards(arc.sweep < half_turn ? arc.first + arc.last : place - pivot.centre),
            .length = arrival.length / 1e3};
}

bool TangentSearch::admit(TangentGraph& graph, std::uint32_t id) {
    const Arrival& arrival = arrivals_[id];
    if (arrival.state == Arrival::State::unchecked && !is_beaten(graph, arrival) &&
        (arrival.from == none ? graph.check({start_}, start_links_[arrival.link])
                              : graph.check(graph.pivot(arrival.from), graph.link(arrival.link)))) {
        list(graph, id);
    }
    return arrival.state == Arrival::State::listed;
}

void TangentSearch::settle(TangentGraph& graph, std::uint32_t id, Recorder& recorder) {
    ++settled_;
    const Arrival here = arrivals_[id];
    arrivals_[id].state = Arrival::State::settled;
    recorder.record_or_count([&] { return settle_event(graph, here); });

    const auto [first, end] = graph.links_after(link_of(graph, here));
    if (nodes_.size() < 2 * graph.arcs().size()) {
        nodes_.resize(2 * graph.arcs().size());
    }
    const FreeArc& arc = graph.arc(here.directed_arc);
    const double radius = graph.pivot(here.directed_arc).radius;
    for (std::uint32_t next = end; next-- > first;) {
        const TangentLink& link = graph.link(next);
        const auto turn = turn_along(arc, here.entry, link.exit);
        if (!turn) {
            break;
        }
        const double length = here.length + length_of_turn(radius, here.entry, link.exit, *turn) +
                              length_of_leg(link.tangent.length);
        offer(graph, link, {length, link.entry, link.target, here.directed_arc, next});
    }
    if (nodes_[here.directed_arc].may_see_goal) {
        offer_goal(graph, here);
    }
}

SearchState TangentSearch::advance(TangentGraph& graph, std::size_t count, Recorder& recorder) {
    while (!frontier_.empty() &&
           (last_ == none || frontier_.least_key() <= arrivals_[last_].length)) {
        if (count == 0 && last_ == none) {
            return SearchState::running;
        }
        graph.space().boxes().throw_if_stopped();
        const std::uint32_t id = frontier_.pop();
        if (arrivals_[id].directed_arc == none) {
            try_goal(graph, id);
        } else if (last_ == none && admit(graph, id)) {
            settle(graph, id, recorder);
            --count;
        }
    }
    return last_ == none ? SearchState::exhausted : SearchState::found;
}

/// The shortest, and of those the one that turns most here. Any others lie on top of each other.
const TangentSearch::Arrival& TangentSearch::arrival_before(const TangentGraph& graph,
                                                            DirectedArcId directed_arc,
                                                            double exit) const {
    const Arrival* best = &arrivals_[nodes_[directed_arc].arrival];
    const auto rank = [&](const Arrival& arrival) {
        const double radius = graph.pivot(directed_arc).radius;
        const auto turn = turn_along(graph.arc(directed_arc), arrival.entry, exit);
        const bool is_first = arrival.from == none;
        return std::tuple(turn ? arrival.length + length_of_turn(radius, arrival.entry, exit, *turn)
                               : infinity,
                          -turn.value_or(0), !is_first,
                          geometry_of(graph, is_first ? directed_arc : arrival.from));
    };
    for (std::uint32_t id = best->rival; id != none; id = arrivals_[id].rival) {
        best = rank(arrivals_[id]) < rank(*best) ? &arrivals_[id] : best;
    }
    return *best;
}

void TangentSearch::append_route(const TangentGraph& graph, ArcPath& path) const {
    const std::size_t first = path.size();
    path.push_back({{goal_}});
    DirectedArcId directed_arc = arrivals_[last_].from;
    auto [exit, out] = *exit_to_goal(graph, directed_arc);
    while (directed_arc != none) {
        const Arrival& arrival = arrival_before(graph, directed_arc, exit);
        const TangentLink& link = link_of(graph, arrival);
        const FreeArc& arc = graph.arc(directed_arc);
        path.push_back({graph.pivot(directed_arc), link.tangent.heading, out,
                        *turn_along(arc, arrival.entry, exit), arc.has_room});
        directed_arc = arrival.from;
        exit = link.exit;
        out = link.tangent.heading;
    }
    std::ranges::reverse(std::span(path).subspan(first));
}

std::size_t TangentSearch::bytes() const {
    return bytes_of(start_links_, arrivals_, nodes_, touched_) + frontier_.bytes();
}

} // namespace fourcorner::detail
