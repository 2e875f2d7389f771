#pragma once

#include <fourcorner/route/trace.hpp>
#include <fourcorner/world/detail/space.hpp>

namespace fourcorner::detail {

/// Says that the shortest way to a corner is `length` long and ends with `leg`. The corner's
/// obstacle lies in quadrant `body` of it.
[[nodiscard]] Event settle_event(const Space& space, const Leg& leg, Quadrant body, double length);

} // namespace fourcorner::detail
