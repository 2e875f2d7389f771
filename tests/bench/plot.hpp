#pragma once

#include "scale.hpp"

namespace fourcorner::bench {

/// Time against size on logarithmic axes, as SVG. There must be at least one cost.
[[nodiscard]] std::string plot_of(std::span<const Growth> growths);

} // namespace fourcorner::bench
