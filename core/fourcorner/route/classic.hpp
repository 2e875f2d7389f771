#pragma once

#include <fourcorner/route/route.hpp>

namespace fourcorner {

/// The four-corner dot method as first published: lay dots on the straight line, move those that
/// hit an obstacle to its corners, and walk them. It ignores the bounds, and often `collides`.
[[nodiscard]] Route classic_route(const World& world, Point start, Point goal, int dots,
                                  Coord offset);

} // namespace fourcorner
