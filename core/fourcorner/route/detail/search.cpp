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
    follow(graph, links, {}, {0, from_start, trip.from});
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
        if (graph.sees(fan, facing, trip_.to)) {
            last_ = corner;
            return State::found;
        }
        follow(graph, links, facing, {length, corner, place});
    }
    return State::exhausted;
}

inline void Search::follow(const CornerGraph& graph, std::span<const Link> links, Vec facing,
                           const Origin& from) {
    if (ways_.size() < graph.corners().size() || gains_.size() < links.size()) {
        ways_.resize(std::max(ways_.size(), graph.corners().size()));
        gains_.resize(std::max(gains_.size(), links.size()));
    }
    // Whether a link is a gain cannot be guessed, so they are sifted without a branch.
    std::size_t count = 0;
    for (const Link& link : links) {
        if (cross(facing, link.step) < 0) {
            break;
        }
        const double length = from.length + norm(link.step);
        gains_[count] = {length, &link};
        count += static_cast<std::size_t>(length < ways_[corner_of_fan(link.fan)].length);
    }
    for (const auto& [length, link] : std::span(gains_).first(count)) {
        const CornerId corner = corner_of_fan(link->fan);
        graph.expect(link->fan);
        ways_[corner] = {length, from.corner, link->fan};
        reached_.push_back(corner);
        frontier_.push(length + norm(trip_.to - (from.place + link->step)), corner);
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
    return bytes_of(ways_, reached_, gains_) + frontier_.bytes();
}

} // namespace fourcorner::detail
