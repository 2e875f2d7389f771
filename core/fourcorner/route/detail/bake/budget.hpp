#pragma once

#include <cstddef>

namespace fourcorner::detail {

/// The limits that keep a bake under 512 MB, while it is built and afterwards. Tests lower them.
struct BakeBudget {
    std::size_t obstacles = 250'000;
    std::size_t links = 4'000'000;
    /// For the hub labels and the cells together, or for a graph of tangents.
    std::size_t label_bytes = 360'000'000;
    /// For the table of pivots that stands in for labels that do not fit.
    std::size_t pivot_bytes = 240'000'000;
};

} // namespace fourcorner::detail
