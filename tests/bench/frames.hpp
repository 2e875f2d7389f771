#pragma once

#include "scale.hpp"

namespace fourcorner::bench {

/// The time that the editor takes to build a frame while an obstacle is dragged, among `obstacles`
/// against among 1,000: zoomed in to 100%, and then with the whole scene in view. It is the median
/// by the wall clock, so it includes any wait for the threads that route and check meanwhile.
[[nodiscard]] std::vector<Comparison> frames_while_dragging(std::size_t obstacles);

} // namespace fourcorner::bench
