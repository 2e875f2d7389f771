#include <fourcorner/route/detail/search.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

#include <utility>

namespace fourcorner::detail {
namespace {

Event settle_event(const CornerGraph& graph, CornerId corner, Vec step, double length) {
    constexpr std::array corner_for_body{Corner::top_left, Corner::top_right, Corner::bottom_left,
                                         Corner::bottom_right};
    const Vec place = graph.corners().place(corner);
    ObstacleId obstacle = ~ObstacleId{0};
    graph.space().for_each_along({place, place}, [&](const Box& wall, ObstacleId id) {
        obstacle = corner_of(wall, graph.corners().body(corner)) == place ? std::min(obstacle, id)
                                                                          : obstacle;
    });
    return {.kind = Event::Kind::settle,
            .from = to_position(place - step),
            .to = to_position(place),
            .obstacle = obstacle,
            .corner = corner_for_body.at(graph.corners().body(corner)),
            .length = length / 1e3};
}

} // namespace

void Search::begin(CornerGraph& graph, const Leg& trip) {
    if (++search_ == 0) {
        ways_.clear();
        search_ = 1;
    }
    trip_ = trip;
    frontier_.clear();
    const auto links = graph.links_from(trip.from);
    ways_.resize(std::max(ways_.size(), graph.corners().size()));
    for (const Link& link : links) {
        follow(link, from_start, trip.from, 0);
    }
}

Search::State Search::advance(CornerGraph& graph, std::size_t count, Recorder& recorder) {
    while (!frontier_.empty()) {
        if (count-- == 0) {
            return State::running;
        }
        const CornerId corner = frontier_.pop();
        if (std::exchange(ways_[corner].is_settled, true)) {
            continue;
        }
        const Way way = ways_[corner];
        const Vec place = graph.corners().place(corner);
        recorder.record_or_count([&] { return settle_event(graph, corner, way.step, way.length); });

        const auto links = graph.links(way.fan);
        const std::int64_t turn = graph.corners().turn(way.fan);
        const auto is_taut = [&](Vec step) { return cross(way.step, step) * turn >= 0; };
        // The estimate is the straight way to the goal, so the first corner that sees it is the
        // best.
        if (graph.sees(way.fan, trip_.to) && is_taut(trip_.to - place)) {
            last_ = corner;
            return State::found;
        }
        if (ways_.size() < graph.corners().size()) {
            ways_.resize(graph.corners().size());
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
        frontier_.push(further + norm(trip_.to - (place + link.step)), corner);
    }
}

void Search::append_route(const CornerGraph& graph, Path& path) const {
    const std::size_t first = path.size();
    path.push_back(trip_.to);
    for (CornerId corner = last_; corner != from_start; corner = ways_[corner].before) {
        path.push_back(graph.corners().place(corner));
    }
    std::ranges::reverse(std::span(path).subspan(first));
    drop_straights(path, first - 1);
}

std::size_t Search::bytes() const {
    return bytes_of(ways_) + frontier_.bytes();
}

} // namespace fourcorner::detail
