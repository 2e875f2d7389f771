#pragma once

#include <fourcorner/route/detail/dots.hpp>
#include <fourcorner/route/detail/navigator.hpp>

/// Each router fills in a `route` that is empty on the way in.
namespace fourcorner::detail {

void route_classic(const Space& space, const DotLine& line, Route& route, Recorder& recorder);
void route_refined(Navigator& navigator, const DotLine& line, Route& route, Recorder& recorder);
void route_shortest(Navigator& navigator, const Leg& trip, Route& route, Recorder& recorder);

} // namespace fourcorner::detail
