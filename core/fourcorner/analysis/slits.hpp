#pragma once

#include <fourcorner/analysis/gap.hpp>
#include <fourcorner/world/progress.hpp>

namespace fourcorner {

/// The gaps wider than 0 and narrower than `limit`, between two obstacles or an obstacle and the
/// bounds: walls that were probably meant to touch. A gap that another obstacle reaches into, or
/// that is out of bounds, is not one. In list order, and no more than `most` of them.
[[nodiscard]] std::vector<Gap> find_slits(const World& world, Coord limit,
                                          std::size_t most = 10'000, const Progress& progress = {});

} // namespace fourcorner
