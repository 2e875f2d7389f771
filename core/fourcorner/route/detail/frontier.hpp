#pragma once

#include <fourcorner/geometry/detail/bytes.hpp>

#include <cstdint>

namespace fourcorner::detail {

/// The corners that a search has yet to settle, least key first. A binary heap that chooses between
/// children by arithmetic, since no processor can predict that branch.
class Frontier {
public:
    [[nodiscard]] bool empty() const { return heap_.size() == 1; }
    void clear() { heap_.resize(1); }

    /// `key` is not negative.
    void push(double key, std::uint32_t corner) {
        heap_.emplace_back();
        rise(heap_.size() - 1, {key, corner});
    }

    std::uint32_t pop() {
        const std::uint32_t least = heap_[1].corner;
        const std::size_t last = heap_.size() - 1;
        std::size_t hole = 1;
        for (std::size_t child = 2; child < last; child = 2 * hole) {
            child += static_cast<std::size_t>(heap_[child + 1].key < heap_[child].key);
            heap_[hole] = heap_[child];
            hole = child;
        }
        rise(hole, heap_[last]);
        heap_.pop_back();
        return least;
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_of(heap_); }

private:
    struct Entry {
        double key = -1;
        std::uint32_t corner = 0;
    };

    void rise(std::size_t hole, Entry entry) {
        for (; entry.key < heap_[hole / 2].key; hole /= 2) {
            heap_[hole] = heap_[hole / 2];
        }
        heap_[hole] = entry;
    }

    /// The first entry is below every key, so that nothing rises past the top.
    std::vector<Entry> heap_{1};
};

} // namespace fourcorner::detail
