#include <fourcorner/route/detail/navigator.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/route/detail/single_detour.hpp>
#include <fourcorner/world/detail/nearest.hpp>
#include <fourcorner/world/detail/regions_data.hpp>

namespace fourcorner::detail {

void Navigator::prepare(const Space& space) {
    graph_.use(space);
    const EditLog& edits = space.data().edits;
    if (edits.now() == version_) {
        return;
    }
    const bool is_known = edits.since(version_, [&](const EditLog::Edit& edit) {
        graph_.forget_near(space.wall_of(edit.box));
        pivots_.note_edit(space.wall_of(edit.box), edit.is_added);
    });
    // A long drag would otherwise leave a growing trail of corners and strips that no longer exist.
    if (!is_known || graph_.is_mostly_dropped()) {
        graph_ = VisibilityGraph(space);
        pivots_ = {};
        survey_ = {};
        forward_ = backward_ = {};
    }
    survey_.abandon();
    version_ = edits.now();
    regions_.reset();
}

bool Navigator::is_free(Vec point) const {
    return (hubs_ && hubs_->is_known_free(point)) || space().is_free(point);
}

bool Navigator::begin_path(const Leg& trip) {
    const auto place =
        is_free(trip.from) ? trip.from : effective_start(space(), trip.from, trip.to);
    path_.assign(1, place.value_or(trip.from));
    return place.has_value();
}

bool Navigator::go_to(Vec target, std::size_t probe_after, Recorder& recorder) {
    const Leg leg{path_.back(), target};
    if (leg.from == leg.to) {
        return true;
    }
    const auto wall = space().blocker(leg);
    if (!wall) {
        path_.push_back(target);
        return true;
    }
    if (hubs_) {
        return hubs_->extend(space(), path_, target);
    }
    return try_single_detour(space(), *wall, target, path_, recorder) ||
           (!is_known_apart(leg) && search(leg, probe_after, recorder));
}

bool Navigator::search(const Leg& leg, std::size_t probe_after, Recorder& recorder) {
    survey_.advance(graph_, pivots_, leg.from);
    forward_.begin(graph_, pivots_, leg, recorder.is_on());
    const SearchEnd end =
        search_with_probe(graph_, forward_, backward_, probe_after, recorder, [&] {
            backward_.begin(graph_, pivots_, {leg.to, leg.from}, false);
        });
    survey_.earn(forward_.settled());
    if (end == SearchEnd::found) {
        forward_.append_route(graph_, path_);
    } else if (end == SearchEnd::start_enclosed) {
        std::ignore = regions(); // So that the next failure is quick.
    }
    return end == SearchEnd::found;
}

bool Navigator::is_known_apart(const Leg& leg) const {
    if (!regions_) {
        return false;
    }
    const auto here = regions_->at(to_point(leg.from));
    return std::ranges::find_first_of(here, regions_->at(to_point(leg.to))) == here.end();
}

const Regions& Navigator::regions() {
    if (!regions_) {
        regions_ = regions_of(space());
    }
    return *regions_;
}

/// Ties go to the point nearest the start.
std::optional<Vec> Navigator::nearest_reachable(Vec goal) {
    Path points;
    for (const Point point :
         regions().nearest(to_point(goal), regions().at(to_point(path_.front())))) {
        points.push_back(to_vec(point));
    }
    return nearest_of(points, path_.front());
}

Status Navigator::go_towards(Vec goal, Recorder& recorder) {
    const bool fits = is_free(goal);
    const Status failure = fits ? Status::unreachable : Status::goal_blocked;

    // The nearest free point is usually reachable, and finding it is local work.
    if (fits || !regions_) {
        const auto target = fits ? goal : nearest_of(nearest_free(space(), goal), path_.front());
        if (go_to(*target, probe_late, recorder)) {
            return fits ? Status::reached : failure;
        }
    }
    recorder.forget_search();
    if (const auto target = nearest_reachable(goal)) {
        std::ignore = go_to(*target, probe_late, recorder);
    }
    return failure;
}

void Navigator::answer(const Leg& trip, Status status, Route& route) const {
    assert(std::ranges::adjacent_find(path_, [&](Vec from, Vec to) {
               return !space().is_clear({from, to});
           }) == path_.end());
    route.status = status;
    route.stepped_out = path_.front() != trip.from;
    route.waypoints.resize(path_.size() + (route.stepped_out ? 1 : 0));
    route.waypoints.front() = to_position(trip.from);
    std::ranges::transform(path_, route.waypoints.end() - std::ssize(path_),
                           [](Vec point) { return to_position(point); });
    route.length = length_of(route.waypoints);
    route.miss = norm(trip.to - path_.back()) / 1e3;
}

std::size_t Navigator::bytes() const {
    return graph_.bytes() + pivots_.bytes() + survey_.bytes() + forward_.bytes() +
           backward_.bytes() + bytes_of(path_) + (regions_ ? regions_->bytes() : 0);
}

} // namespace fourcorner::detail
