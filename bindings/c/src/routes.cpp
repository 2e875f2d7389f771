#include "boundary.hpp"
#include "live_scene.hpp"
#include "values.hpp"

#include <fourcorner/follow/walk.hpp>

using namespace fourcorner;
using namespace fourcorner::c;

static_assert(static_cast<int>(Router::classic) == FOURCORNER_CLASSIC &&
              static_cast<int>(Router::refined) == FOURCORNER_REFINED &&
              static_cast<int>(Router::shortest) == FOURCORNER_SHORTEST);
static_assert(static_cast<int>(Status::reached) == FOURCORNER_REACHED &&
              static_cast<int>(Status::start_blocked) == FOURCORNER_START_BLOCKED &&
              static_cast<int>(Status::undecided) == FOURCORNER_UNDECIDED);

const char* fourcorner_status_name(int32_t status) {
    // Each name is a literal, and so ends in a null.
    return status >= FOURCORNER_REACHED && status <= FOURCORNER_UNDECIDED
               ? name_of(static_cast<Status>(status)).data()
               : nullptr;
}

fourcorner_error fourcorner_find_route(fourcorner_scene* scene, fourcorner_point start,
                                       fourcorner_point goal,
                                       const fourcorner_route_options* options,
                                       fourcorner_point* waypoints, uint32_t capacity,
                                       fourcorner_route* route) {
    return guarded([&] {
        LiveScene& live = required(scene, "scene").live;
        const Output output(route, "route");
        const auto buffer = list_at(waypoints, capacity, "waypoints");
        const auto given = read_options(options, fourcorner_default_route_options());
        if (given.router < FOURCORNER_CLASSIC || given.router > FOURCORNER_SHORTEST) {
            refuse("options.router", "is not a router");
        }
        RouteOptions asked = options_for_agent(given.agent, live.scene().settings);
        asked.router = static_cast<Router>(given.router);
        asked.dots = given.dots;

        const Route& found = live.route(point_from(start), point_from(goal), asked);
        output.write({0, static_cast<int32_t>(found.status), found.length, found.miss,
                      static_cast<uint32_t>(found.waypoints.size()), found.stepped_out});
        require_room(found.waypoints.size(), capacity, "waypoints");
        std::ranges::transform(found.waypoints, buffer.begin(), [](Position at) {
            return fourcorner_point{at.x, at.y};
        });
    });
}

fourcorner_error fourcorner_follow(const fourcorner_point* waypoints, uint32_t count, double speed,
                                   int64_t tick, fourcorner_pose* pose) {
    return guarded([&] {
        const Output output(pose, "pose");
        if (count == 0) {
            refuse("waypoints", "is empty, so there is nowhere to stand");
        }
        std::vector<Position> places;
        for (const fourcorner_point at : list_at(waypoints, count, "waypoints")) {
            if (!std::isfinite(at.x) || !std::isfinite(at.y)) {
                refuse("waypoints", "has a number that is not finite");
            }
            places.push_back({at.x, at.y});
        }
        const Walk walk(places);
        const auto [position, heading] = pose_at(walk, speed, tick);
        output.write({0, tick >= arrival_tick(walk, speed), {position.x, position.y}, heading});
    });
}
