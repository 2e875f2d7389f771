#include <fourcorner/route/detail/tangent/tangent_navigator.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/route/detail/probe.hpp>
#include <fourcorner/world/detail/regions_data.hpp>

namespace fourcorner::detail {

void TangentNavigator::prepare(const Space& space) {
    if (graph_.refresh(space)) {
        regions_.reset();
        heuristic_.forget();
    }
}

bool TangentNavigator::precompute(std::size_t bytes, const Progress& progress) {
    if (!graph_.complete(bytes / 2 / sizeof(TangentLink), progress)) {
        return false;
    }
    heuristic_.survey_all(graph_);
    return true;
}

bool TangentNavigator::begin_path(const Leg& trip) {
    const auto place = effective_start(shapes(), trip.from, trip.to);
    path_.assign(1, {{place.value_or(to_real(trip.from))}});
    return place.has_value();
}

bool TangentNavigator::extend(ArcPath& path, Real target, std::size_t probe_after,
                              Recorder& recorder, const SearchLimits& limits) {
    const Real here = path.back().pivot.centre;
    if (here == target) {
        return true;
    }
    if (shapes().is_clear({RealSegment::End::at(here), RealSegment::End::at(target)})) {
        path.push_back({{target}});
        return true;
    }
    if (is_known_apart(here, target)) {
        return false;
    }
    // A trace shows the order of the search, and with sides to keep, that order can decide the
    // route. Neither may depend on earlier queries.
    const bool is_plain = recorder.is_on() || limits.sides != nullptr;
    if (!is_plain) {
        heuristic_.survey(graph_);
    }
    const DifferentialHeuristic* heuristic = is_plain ? nullptr : &heuristic_;
    forward_.begin(graph_, here, target, heuristic, limits);
    const SearchEnd end =
        search_with_probe(graph_, forward_, backward_, probe_after, recorder, [&] {
            backward_.begin(graph_, target, here, heuristic, {limits.length});
        });
    if (end == SearchEnd::found && !is_plain) {
        heuristic_.earn(forward_.settled(), forward_.last_arc());
    }
    if (end == SearchEnd::found) {
        forward_.append_route(graph_, path);
    } else if (end == SearchEnd::start_enclosed && limits.length == infinity) {
        std::ignore = regions(); // So that the next failure is quick.
    }
    return end == SearchEnd::found;
}

bool TangentNavigator::is_known_apart(Real a, Real b) const {
    if (!regions_ || RegionsData::of(*regions_).has_hairlines) {
        return false;
    }
    const RegionsData& data = RegionsData::of(*regions_);
    const auto here = data.regions_beside(a);
    const auto there = data.regions_beside(b);
    return !here.empty() && !there.empty() && std::ranges::find_first_of(here, there) == here.end();
}

const Regions& TangentNavigator::regions() {
    if (!regions_) {
        regions_ = regions_of(space());
    }
    return *regions_;
}

Status TangentNavigator::go_towards(Vec goal, Recorder& recorder) {
    const bool fits = shapes().is_free(goal);
    const Status failure = fits ? Status::unreachable : Status::goal_blocked;
    const Real start = path_.front().pivot.centre;

    // The nearest free place is usually reachable, and finding it is local work.
    const auto targets = fits ? std::vector{to_real(goal)} : nearest_free(shapes(), goal, start);
    if (!targets.empty() && extend(path_, targets.front(), probe_late, recorder)) {
        return fits ? Status::reached : failure;
    }
    recorder.forget_search();
    const RegionsData& data = RegionsData::of(regions());
    for (const Real target :
         data.nearest_places(to_real(goal), start, data.regions_beside(start)).places(shapes())) {
        if (extend(path_, target, probe_late, recorder)) {
            break;
        }
    }
    return failure;
}

void TangentNavigator::answer(const Leg& trip, Status status, Route& route) const {
    route.status = status;
    route.stepped_out = path_.front().pivot.centre != to_real(trip.from);
    route.waypoints = waypoints_of(shapes(), path_);
    if (route.stepped_out) {
        route.waypoints.insert(route.waypoints.begin(), to_position(trip.from));
    }
    route.length = length_of(route.waypoints);
    route.miss = norm(to_real(trip.to) - path_.back().pivot.centre) / 1e3;
}

std::size_t TangentNavigator::bytes() const {
    return graph_.bytes() + heuristic_.bytes() + forward_.bytes() + backward_.bytes() +
           bytes_of(path_) + (regions_ ? regions_->bytes() : 0);
}

} // namespace fourcorner::detail
