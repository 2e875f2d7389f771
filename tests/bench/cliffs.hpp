#pragma once

#include "scale.hpp"

#include <functional>

namespace fourcorner::bench {

/// Times `route`, `check` and `render` on each awkward scene at two sizes, and then takes the peak
/// memory of commands on many trips. It reports each figure as it is known. A command that is
/// stopped for taking too long has an infinite time.
void measure_cliffs(int rounds, const std::function<void(const Comparison&)>& report);

} // namespace fourcorner::bench
