#include <fourcorner/route/detail/bake/pivot_search.hpp>

#include <fourcorner/geometry/detail/compiler.hpp>
#include <fourcorner/geometry/detail/vectorised.hpp>
#include <fourcorner/route/detail/bake/prefetch.hpp>

namespace fourcorner::detail {
namespace {

/// `a - b`, or 0 if that is negative.
constexpr std::uint16_t excess_over(std::uint16_t a, std::uint16_t b) {
    return static_cast<std::uint16_t>((a > b ? a : b) - b);
}

/// The most by which a distance in `a` exceeds the same one in `b`.
std::uint16_t greatest_excess(const PivotTable::Row& a, const PivotTable::Row& b) {
    std::uint16_t most = 0;
    FOURCORNER_UNROLL(1)
    for (std::size_t i = 0; i < a.size(); ++i) {
        const std::uint16_t excess = excess_over(a[i], b[i]);
        most = excess > most ? excess : most;
    }
    return most;
}

CornerId nearest_corner(std::span<const Link> links) {
    return corner_of_fan(
        std::ranges::min(links, {}, [](const Link& link) { return squared(link.step); }).fan);
}

/// The group that lies most nearly behind one end, and whether that end is the start.
std::pair<std::size_t, bool> best_group(const PivotTable& table, CornerId start, CornerId goal) {
    std::pair<std::size_t, bool> best{0, false};
    std::uint16_t most = 0;
    for (std::size_t group = 0; group < table.groups(); ++group) {
        const std::uint16_t ahead =
            greatest_excess(table.row(group, start), table.row(group, goal));
        const std::uint16_t back = greatest_excess(table.row(group, goal), table.row(group, start));
        if (std::max(ahead, back) > most) {
            most = std::max(ahead, back);
            best = {group, back > ahead};
        }
    }
    return best;
}

/// A route ends with one of the goal's links. So it is at least as long as the bound to that link's
/// corner plus the link, and this allows for the worst of them.
PivotTable::Row distances_beyond(const PivotTable& table, std::size_t group,
                                 std::span<const Link> links) {
    PivotTable::Row beyond{};
    for (const Link& link : links) {
        const PivotTable::Row& row = table.row(group, corner_of_fan(link.fan));
        const std::uint16_t length = table.in_units(norm(link.step));
        FOURCORNER_UNROLL(1)
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::uint16_t excess = excess_over(row[i], length);
            beyond[i] = excess > beyond[i] ? excess : beyond[i];
        }
    }
    return beyond;
}

bool share_a_component(const PivotTable& table, std::span<const Link> a, std::span<const Link> b) {
    const auto component = [&](const Link& link) {
        return table.component(corner_of_fan(link.fan));
    };
    return std::ranges::find_first_of(a, b, {}, component, component) != a.end();
}

} // namespace

bool PivotSearch::extend(const Corners& corners, const PivotTable& table, End start, End goal,
                         const std::stop_token& stop, Path& path) {
    if (!share_a_component(table, start.links, goal.links)) {
        return false;
    }
    const Vec target = goal.place;
    bool is_backwards = false;
    const CornerId last = vectorised([&] {
        std::size_t group = 0;
        std::tie(group, is_backwards) =
            best_group(table, nearest_corner(start.links), nearest_corner(goal.links));
        if (is_backwards) {
            std::swap(start, goal);
        }
        return search(
            {corners, table, start, goal, group, distances_beyond(table, group, goal.links)}, stop);
    });
    if (last == no_corner) {
        return false;
    }
    const std::size_t first = path.size();
    for (CornerId corner = last; corner != no_corner; corner = nodes_[corner].before) {
        path.push_back(corners.place(corner));
    }
    if (!is_backwards) {
        std::ranges::reverse(std::span(path).subspan(first));
    }
    path.push_back(target);
    drop_straights(path, first - 1);
    return true;
}

/// Most steps are never needed. So the search runs up to a limit on the length, puts off the steps
/// that go beyond it, and then raises it by more each time.
CornerId PivotSearch::search(const Trip& trip, const std::stop_token& stop) {
    reset(trip);
    for (const Link& link : trip.start.links) {
        add_step(trip, {norm(link.step), trip.start.place + link.step, no_corner, link.fan});
    }
    take_steps(trip);
    limit_ = frontier_.least_key();
    for (double rise = limit_ / 2000 + 1;; rise *= 1.5) {
        raise_limit(trip, std::min(limit_ + rise, shortest_));
        while (!frontier_.empty() && frontier_.least_key() < limit_) {
            throw_if_stopped(stop);
            expand_batch(trip);
        }
        if (shortest_ <= limit_ || (frontier_.empty() && put_off_.empty())) {
            return last_;
        }
    }
}

void PivotSearch::reset(const Trip& trip) {
    nodes_.resize(trip.corners.size());
    for (const CornerId corner : touched_) {
        nodes_[corner] = {};
    }
    touched_.clear();
    frontier_.clear();
    steps_.clear();
    put_off_.clear();
    limit_ = shortest_ = infinity;
    last_ = no_corner;
    for (const Link& link : trip.goal.links) {
        touched_.push_back(corner_of_fan(link.fan));
        nodes_[touched_.back()].sees_goal = true;
    }
}

void PivotSearch::raise_limit(const Trip& trip, double limit) {
    limit_ = limit;
    std::size_t kept = 0;
    for (const Step& step : put_off_) {
        if (step.at_least < limit_) {
            queue_step(trip, step);
        } else {
            put_off_[kept++] = step;
        }
    }
    put_off_.resize(kept);
    take_steps(trip);
}

/// Most of the time goes on waiting for memory. So corners are taken a few at once, and each stage
/// fetches for all of them what the next will read. A corner that was taken too early is opened
/// again by a shorter path.
void PivotSearch::expand_batch(const Trip& trip) {
    constexpr std::size_t batch_size = 3;
    batch_.clear();
    while (batch_.size() < batch_size && !frontier_.empty()) {
        const CornerId corner = frontier_.pop();
        if (Node& node = nodes_[corner]; node.is_open) {
            node.is_open = false;
            batch_.push_back(corner);
            prefetch_lines<3>(trip.table.graph().links(node.fan));
        }
    }
    for (const CornerId corner : batch_) {
        const Node& node = nodes_[corner];
        const Vec place = trip.corners.place(corner);
        if (node.sees_goal && node.length + norm(trip.goal.place - place) < shortest_) {
            shortest_ = node.length + norm(trip.goal.place - place);
            limit_ = std::min(limit_, shortest_);
            last_ = corner;
        }
        const Vec before =
            node.before == no_corner ? trip.start.place : trip.corners.place(node.before);
        const Vec facing = trip.corners.facing(node.fan, place - before);
        for (const Link& link : trip.table.graph().links(node.fan)) {
            if (cross(facing, link.step) < 0) {
                break;
            }
            add_step(trip, {node.length + norm(link.step), place + link.step, corner, link.fan});
        }
    }
    take_steps(trip);
}

/// The straight line is a weaker bound than the pivots give, but it needs nothing from memory.
void PivotSearch::add_step(const Trip& trip, Step step) {
    step.at_least = step.length + norm(trip.goal.place - step.place);
    if (step.at_least < limit_) {
        queue_step(trip, step);
    } else {
        put_off_.push_back(step);
    }
}

void PivotSearch::queue_step(const Trip& trip, const Step& step) {
    prefetch_memory(&nodes_[corner_of_fan(step.fan)]);
    prefetch_memory(&trip.table.row(trip.group, corner_of_fan(step.fan)));
    steps_.push_back(step);
}

void PivotSearch::take_steps(const Trip& trip) {
    for (Step& step : steps_) {
        const CornerId corner = corner_of_fan(step.fan);
        Node& node = nodes_[corner];
        if (step.length >= node.length) {
            continue;
        }
        // The goal's distances were rounded down, by less than one unit.
        const int by_pivots = greatest_excess(trip.table.row(trip.group, corner), trip.beyond_goal);
        step.at_least = std::max(step.at_least, step.length + (by_pivots - 1) * trip.table.unit());
        if (step.at_least >= limit_) {
            put_off_.push_back(step);
            continue;
        }
        node = {step.length, step.from, step.fan & ((1U << 30) - 1), true, node.sees_goal};
        touched_.push_back(corner);
        trip.table.graph().prefetch_index(step.fan);
        frontier_.push(step.at_least, corner);
    }
    steps_.clear();
}

} // namespace fourcorner::detail
