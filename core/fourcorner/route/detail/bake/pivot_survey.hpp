#pragma once

#include <fourcorner/route/detail/bake/pivot_table.hpp>

namespace fourcorner::detail {

/// Places pivots round the edge of each connected part of `graph`, as many as are useful or as fit
/// in `bytes`, and measures the distances from them. None if not even one group fits.
[[nodiscard]] std::optional<PivotTable> survey_pivots(const Space& space, const Corners& corners,
                                                      FullGraph graph, std::size_t bytes,
                                                      const Progress& progress);

} // namespace fourcorner::detail
