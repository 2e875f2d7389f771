#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace fourcorner::detail {

/// Starts to fetch the first `lines` cache lines of `items`, with no branch. GCC drops a call to a
/// function that only prefetches, so this and any such caller must be inlined.
template <std::size_t lines, class Item>
[[gnu::always_inline]] inline void prefetch_lines(std::span<Item> items) {
    const auto bytes = std::as_bytes(items);
#pragma GCC unroll 16
    for (std::size_t line = 0; line < lines; ++line) {
        __builtin_prefetch(bytes.data() + std::min(64 * line, bytes.size()));
    }
}

} // namespace fourcorner::detail
