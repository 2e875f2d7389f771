#pragma once

#include <fourcorner/geometry/detail/compiler.hpp>

#include <algorithm>
#include <cstddef>
#include <span>

namespace fourcorner::detail {

/// Starts to fetch the first `lines` cache lines of `items`, with no branch. GCC drops a call to a
/// function that only prefetches, so this and any such caller must be inlined.
template <std::size_t lines, class Item>
FOURCORNER_ALWAYS_INLINE inline void prefetch_lines(std::span<Item> items) {
    const auto bytes = std::as_bytes(items);
    FOURCORNER_UNROLL(16)
    for (std::size_t line = 0; line < lines; ++line) {
        prefetch_memory(bytes.data() + std::min(64 * line, bytes.size()));
    }
}

} // namespace fourcorner::detail
