#pragma once

#include "scale.hpp"

namespace fourcorner::bench {

/// The editor's frames while an obstacle on the route is dragged, among `obstacles` against among
/// 1,000: zoomed in to 100%, and then with the whole scene in view. Painting is left out.
[[nodiscard]] std::vector<Comparison> frames_while_dragging(std::size_t obstacles);

} // namespace fourcorner::bench
