#include <fourcorner/route/detail/settle_event.hpp>

namespace fourcorner::detail {

Event settle_event(const Space& space, const Leg& leg, Quadrant body, double length) {
    constexpr std::array corner_for_body{Corner::top_left, Corner::top_right, Corner::bottom_left,
                                         Corner::bottom_right};
    ObstacleId obstacle = ~ObstacleId{0};
    space.for_each_along({leg.to, leg.to}, [&](const Box& wall, ObstacleId id) {
        obstacle = corner_of(wall, body) == leg.to ? std::min(obstacle, id) : obstacle;
    });
    return {.kind = Event::Kind::settle,
            .from = to_position(leg.from),
            .to = to_position(leg.to),
            .obstacle = obstacle,
            .corner = corner_for_body.at(body),
            .length = length / 1e3};
}

} // namespace fourcorner::detail
