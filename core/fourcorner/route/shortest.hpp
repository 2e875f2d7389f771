#pragma once

#include <fourcorner/route/route.hpp>

namespace fourcorner {

/// The shortest route that there is. For more than one trip, a `Pathfinder` is faster.
[[nodiscard]] Route shortest_route(const World& world, Point start, Point goal, Coord offset);

} // namespace fourcorner
