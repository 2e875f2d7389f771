#include <fourcorner/route/detail/tangent/differential_heuristic.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

namespace fourcorner::detail {
namespace {

/// The links of a directed arc. At offset 0, a scan cannot tell whether one that runs along a wall
/// goes into a seam, and a single link through a wall ruins a maze's bound. So those are checked.
IdRange links_to_survey(TangentGraph& graph, DirectedArcId directed_arc) {
    const IdRange links = graph.links_of(directed_arc);
    const double last_exit = graph.arc(directed_arc).sweep - bend_slack;
    for (std::uint32_t id = links.first; id < links.end && graph.space().body().is_point(); ++id) {
        if (TangentLink& link = graph.link(id);
            link.exit >= last_exit || link.entry <= bend_slack) {
            std::ignore = graph.check(graph.pivot(directed_arc), link);
        }
    }
    return links;
}

} // namespace

DifferentialHeuristic::Distances DifferentialHeuristic::none_reached() const {
    Distances distances{};
    for (std::size_t source = 0; source < sources_; ++source) {
        distances.set(source, unreached);
    }
    return distances;
}

DifferentialHeuristic::Goal
DifferentialHeuristic::goal_with(std::span<const TangentCandidate> tangents) const {
    Goal goal{};
    goal.far.fours.fill(FourFloats{} + unreached);
    goal.near.fours.fill(FourFloats{} - unreached);
    const Distances unknown = none_reached();
    for (const TangentCandidate& last : tangents) {
        const ArcId arc = last.target / 2;
        const Distances& own = arc < distances_.size() ? distances_[arc] : unknown;
        const auto leg = static_cast<float>(last.tangent.length * (1 - 1e-6));
        for (std::size_t i = 0; i < own.fours.size(); ++i) {
            goal.far.fours[i] = min_of_each(goal.far.fours[i], own.fours[i] + leg);
            goal.near.fours[i] = max_of_each(goal.near.fours[i], own.fours[i] - leg);
        }
    }
    return goal;
}

void DifferentialHeuristic::earn(std::size_t settled, ArcId used) {
    // A short search spends its time on its ends, where a better bound would save nothing.
    constexpr std::size_t short_search = 8;
    credit_ += static_cast<std::int64_t>(settled - std::min(settled, short_search));
    wanted_ = used;
}

void DifferentialHeuristic::survey(TangentGraph& graph) {
    while (credit_ > 0 && sources_ < most_sources && graph.has_room()) {
        if (nodes_.empty()) {
            next_ = next_source();
            nodes_.resize(graph.arcs().size());
            nodes_[next_].length = 0;
        }
        credit_ -= static_cast<std::int64_t>(settle(graph, next_));
        while (nodes_[next_].is_settled && !frontier_.empty()) {
            next_ = frontier_.pop();
        }
        if (nodes_[next_].is_settled) {
            finish_source();
        }
    }
}

void DifferentialHeuristic::survey_all(TangentGraph& graph) {
    // The arc with the most in sight is the likeliest to be in the open, where routes go.
    std::uint32_t most = 0;
    for (DirectedArcId directed_arc = 0; directed_arc < 2 * graph.arcs().size(); ++directed_arc) {
        if (const std::uint32_t count = graph.links_of(directed_arc).size(); count > most) {
            most = count;
            wanted_ = directed_arc / 2;
            credit_ = std::numeric_limits<std::int64_t>::max() / 2;
        }
    }
    survey(graph);
}

/// Where routes are wanted, if no source reaches there. Otherwise the arc furthest from them all.
ArcId DifferentialHeuristic::next_source() const {
    const auto from_nearest = [&](ArcId arc) {
        float least = unreached;
        for (std::size_t i = 0; i < sources_ && arc < distances_.size(); ++i) {
            least = std::min(least, distances_[arc].of(i));
        }
        return least;
    };
    ArcId source = wanted_;
    float furthest = from_nearest(source);
    for (ArcId arc = 0; arc < distances_.size(); ++arc) {
        if (const float distance = from_nearest(arc); distance > furthest && distance < unreached) {
            furthest = distance;
            source = arc;
        }
    }
    return source;
}

std::size_t DifferentialHeuristic::settle(TangentGraph& graph, ArcId arc) {
    // A stop may end the scans and checks, so nothing is changed until they are done.
    graph.space().boxes().throw_if_stopped();
    const std::size_t work_before = graph.scanning_work();
    const std::array lists{links_to_survey(graph, directed(arc, Side::left)),
                           links_to_survey(graph, directed(arc, Side::right))};
    nodes_.resize(graph.arcs().size());
    nodes_[arc].is_settled = true;
    const double so_far = nodes_[arc].length;
    for (const auto& [first, end] : lists) {
        for (std::uint32_t id = first; id < end; ++id) {
            // A link that turns out to be blocked only makes the bound weaker.
            const TangentLink& link = graph.link(id);
            const double length = so_far + link.tangent.length;
            if (Node& node = nodes_[link.target / 2];
                length < node.length && link.state != TangentLink::State::blocked) {
                node.length = length;
                frontier_.push(length, link.target / 2);
            }
        }
    }
    return 1 + (lists[0].size() + lists[1].size()) / 32 + (graph.scanning_work() - work_before) / 4;
}

void DifferentialHeuristic::finish_source() {
    distances_.resize(nodes_.size(), none_reached());
    for (std::size_t arc = 0; arc < nodes_.size(); ++arc) {
        const auto [length, is_reached] = nodes_[arc];
        distances_[arc].set(sources_, is_reached ? static_cast<float>(length) : unreached);
        greatest_ = is_reached ? std::max(greatest_, length) : greatest_;
    }
    nodes_.clear();
    if (++sources_ == most_sources) {
        nodes_.shrink_to_fit();
    }
}

void DifferentialHeuristic::forget() {
    *this = {};
}

std::size_t DifferentialHeuristic::bytes() const {
    return bytes_of(distances_, nodes_) + frontier_.bytes();
}

} // namespace fourcorner::detail
