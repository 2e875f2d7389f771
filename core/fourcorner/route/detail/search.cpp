#include <fourcorner/route/detail/search.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

#include <functional>
#include <utility>

namespace fourcorner::detail {
namespace {

Event settle_event(const CornerGraph& graph, CornerId corner, Vec step, double length) {
    constexpr std::array corner_for_body{Corner::top_left, Corner::top_right, Corner::bottom_left,
                                         Corner::bottom_right};
    const Vec place = graph.place(corner);
    ObstacleId obstacle = ~ObstacleId{0};
    graph.space().for_each_along({place, place}, [&](const Box& wall, ObstacleId id) {
        obstacle = corner_of(wall, graph.body(corner)) == place ? std::min(obstacle, id) : obstacle;
    });
    return {.kind = Event::Kind::settle,
            .from = to_position(place - step),
            .to = to_position(place),
            .obstacle = obstacle,
            .corner = corner_for_body.at(graph.body(corner)),
            .length = length / 1e3};
}

} // namespace

void Search::begin(CornerGraph& graph, const Leg& trip) {
    if (++search_ == 0) {
        ways_.clear();
        search_ = 1;
    }
    trip_ = trip;
    waiting_.clear();
    const auto links = graph.links_from(trip.from);
    ways_.resize(std::max(ways_.size(), graph.corner_count()));
    for (const Link& link : links) {
        follow(link, from_start, trip.from, 0);
    }
}

Search::State Search::advance(CornerGraph& graph, std::size_t count, Recorder& recorder) {
    while (!waiting_.empty()) {
        if (count-- == 0) {
            return State::running;
        }
        const CornerId corner = pop();
        if (std::exchange(ways_[corner].is_settled, true)) {
            continue;
        }
        const Way way = ways_[corner];
        const Vec place = graph.place(corner);
        recorder.record_or_count([&] { return settle_event(graph, corner, way.step, way.length); });

        const auto links = graph.links(way.fan);
        const std::int64_t turn = graph.turn(way.fan);
        const auto is_taut = [&](Vec step) { return cross(way.step, step) * turn >= 0; };
        // The estimate is the straight way to the goal, so the first corner that sees it is the
        // best.
        if (touches(graph.reach(way.fan), box_at(trip_.to)) && is_taut(trip_.to - place) &&
            graph.sees(way.fan, trip_.to)) {
            last_ = corner;
            return State::found;
        }
        if (ways_.size() < graph.corner_count()) {
            ways_.resize(graph.corner_count());
        }
        for (const Link& link : links) {
            if (!is_taut(link.step)) {
                break;
            }
            follow(link, corner, place, way.length);
        }
    }
    return State::exhausted;
}

inline void Search::follow(const Link& link, CornerId from, Vec place, double length) {
    const CornerId corner = corner_of_fan(link.fan);
    Way& way = ways_[corner];
    const double further = length + norm(link.step);
    if (way.search != search_ || (further < way.length && !way.is_settled)) {
        way = {further, link.step, from, link.fan, search_};
        push({further + norm(trip_.to - (place + link.step)), corner});
    }
}

inline void Search::push(Waiting waiting) {
    waiting_.push_back(waiting);
    std::ranges::push_heap(waiting_, std::greater{}, &Waiting::estimate);
}

inline CornerId Search::pop() {
    std::ranges::pop_heap(waiting_, std::greater{}, &Waiting::estimate);
    const CornerId corner = waiting_.back().corner;
    waiting_.pop_back();
    return corner;
}

void Search::append_route(const CornerGraph& graph, Path& path) const {
    const std::size_t first = path.size();
    path.push_back(trip_.to);
    for (CornerId corner = last_; corner != from_start; corner = ways_[corner].before) {
        // A corner that the route merely runs past is no waypoint.
        if (cross(ways_[corner].step, path.back() - graph.place(corner)) != 0) {
            path.push_back(graph.place(corner));
        }
    }
    std::ranges::reverse(std::span(path).subspan(first));
}

std::size_t Search::bytes() const {
    return bytes_of(ways_, waiting_);
}

} // namespace fourcorner::detail
