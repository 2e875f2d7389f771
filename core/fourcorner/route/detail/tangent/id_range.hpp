#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace fourcorner::detail {

/// Some consecutive ids: the first, and one past the last.
struct IdRange {
    std::uint32_t first = 0;
    std::uint32_t end = 0;

    [[nodiscard]] std::uint32_t size() const { return end - first; }

    template <class Vector>
    [[nodiscard]] auto of(Vector& items) const {
        return std::span(items).subspan(first, size());
    }

    /// Those from `first` to the end of `items`.
    template <class Item>
    [[nodiscard]] static IdRange tail(const std::vector<Item>& items, std::size_t first) {
        return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(items.size())};
    }
};

} // namespace fourcorner::detail
