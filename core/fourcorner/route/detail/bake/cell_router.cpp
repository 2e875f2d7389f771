#include <fourcorner/route/detail/bake/cell_router.hpp>

#include <fourcorner/geometry/detail/compiler.hpp>
#include <fourcorner/geometry/detail/vectorised.hpp>

namespace fourcorner::detail {
namespace {

/// Sets the waypoints, and their length as `length_of` gives it to the last digit. Divisions and
/// square roots are most of the cost of a long route, so they go four waypoints at a time.
void write_waypoints(std::span<const Vec> path, Route& route) {
    constexpr std::size_t block = 4;
    route.waypoints.resize(path.size());
    Position* const waypoints = route.waypoints.data();
    waypoints[0] = to_position(path[0]);
    route.length = vectorised([&] {
        double length = 0;
        std::size_t done = 1;
        for (; done + block <= path.size(); done += block) {
            FOURCORNER_UNROLL(1)
            for (std::size_t i = 0; i < block; ++i) {
                waypoints[done + i] = to_position(path[done + i]);
            }
        }
        for (; done < path.size(); ++done) {
            waypoints[done] = to_position(path[done]);
        }
        for (done = 1; done + block <= path.size(); done += block) {
            std::array<double, block> legs{};
            FOURCORNER_UNROLL(1)
            for (std::size_t i = 0; i < block; ++i) {
                legs[i] = distance(waypoints[done + i - 1], waypoints[done + i]);
            }
            length = length + legs[0] + legs[1] + legs[2] + legs[3];
        }
        for (; done < path.size(); ++done) {
            length += distance(waypoints[done - 1], waypoints[done]);
        }
        return length;
    });
}

} // namespace

bool CellRouter::route(const Space& space, const Leg& trip, Route& route) {
    if (space.body() != bake_->space.body() || trip.from == trip.to) {
        return false;
    }
    space.throw_if_stopped();
    const Cells& cells = bake_->cells;
    const auto [start, goal] = cells.at_ends(trip);
    if (start == nullptr || goal == nullptr) {
        return false;
    }
    start->prefetch_with(*goal);
    if (!cells.surely_blocks(trip) && space.is_clear(trip)) {
        write_waypoints(std::array{trip.from, trip.to}, route);
    } else if (const HubJoin join = start->join(*goal, trip, bake_->corners, shared_);
               join.length != infinity) {
        write_waypoints(bake_->labels->follow(bake_->corners, join, trip, followed_), route);
    } else {
        return false;
    }
    route.status = Status::reached;
    return true;
}

} // namespace fourcorner::detail
