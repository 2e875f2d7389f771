#include <fourcorner/route/detail/search.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/route/detail/settle_event.hpp>

#include <utility>

namespace fourcorner::detail {

void Search::begin(CornerGraph& graph, const Leg& trip) {
    for (const CornerId corner : reached_) {
        ways_[corner].length = no_way;
    }
    reached_.clear();
    frontier_.clear();
    trip_ = trip;
    const auto links = graph.links_from(trip.from);
    ways_.resize(std::max(ways_.size(), graph.corners().size()));
    for (const Link& link : links) {
        follow(graph, link, from_start, trip.from, 0);
    }
}

Search::State Search::advance(CornerGraph& graph, std::size_t count, Recorder& recorder) {
    const Corners& corners = graph.corners();
    while (!frontier_.empty()) {
        if (count-- == 0) {
            return State::running;
        }
        const CornerId corner = frontier_.pop();
        const double length = std::exchange(ways_[corner].length, -1);
        if (length < 0) {
            continue;
        }
        const FanId fan = ways_[corner].fan;
        const CornerId before = ways_[corner].before;
        const Vec place = corners.place(corner);
        const Vec step = place - (before == from_start ? trip_.from : corners.place(before));
        recorder.record_or_count([&] {
            return settle_event(graph.space(), {place - step, place}, corners.body(corner), length);
        });

        const auto links = graph.links(fan);
        const Vec facing = corners.facing(fan, step);
        // The estimate is the straight way to the goal, so the first corner that sees it is the
        // best.
        if (graph.sees(fan, trip_.to) && cross(facing, trip_.to - place) >= 0) {
            last_ = corner;
            return State::found;
        }
        if (ways_.size() < corners.size()) {
            ways_.resize(corners.size());
        }
        for (const Link& link : links) {
            if (cross(facing, link.step) < 0) {
                break;
            }
            follow(graph, link, corner, place, length);
        }
    }
    return State::exhausted;
}

inline void Search::follow(const CornerGraph& graph, const Link& link, CornerId from, Vec place,
                           double length) {
    const CornerId corner = corner_of_fan(link.fan);
    const double further = length + norm(link.step);
    if (further < ways_[corner].length) {
        graph.expect(link.fan);
        ways_[corner] = {further, from, link.fan};
        reached_.push_back(corner);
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
    return bytes_of(ways_, reached_) + frontier_.bytes();
}

} // namespace fourcorner::detail
