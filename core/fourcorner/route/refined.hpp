#pragma once

#include <fourcorner/route/route.hpp>

namespace fourcorner {

/// The four-corner method, with its route repaired and pulled taut. The dots choose the side on
/// which each obstacle is passed. The route is always legal, and arrives whenever any route does.
/// For more than one trip, a `Pathfinder` is faster.
[[nodiscard]] Route refined_route(const World& world, Point start, Point goal, int dots,
                                  Coord offset);

} // namespace fourcorner
