#pragma once

#include <fourcorner/route/detail/corners.hpp>

#include <bit>

namespace fourcorner::detail {

/// A search's open list: a priority queue of corners, least key first.
///
/// It is a tournament tree (Knuth, The Art of Computer Programming, 5.2.3). An update replays the
/// comparisons from one leaf to the root. Unlike a heap's, that path is fixed, so it needs no
/// branch.
class Frontier {
public:
    Frontier() { clear(); }

    [[nodiscard]] bool empty() const { return winners_[1].key == no_key; }

    /// NaN if it is empty.
    [[nodiscard]] double least_key() const { return std::bit_cast<double>(winners_[1].key); }

    void clear();

    void push(double key, CornerId corner) {
        assert(key >= 0);
        if (first_vacant_ == leaves_.size()) {
            double_leaves();
        }
        const std::uint32_t leaf = first_vacant_;
        first_vacant_ = leaves_[leaf];
        leaves_[leaf] = corner;
        // The new entry only has to be compared with each winner above it, in any order.
        const Entry entry{std::bit_cast<std::uint64_t>(key), leaf};
        Entry* const winners = winners_.data();
        for (std::size_t node = leaves_.size() + leaf; node > 0; node /= 2) {
            winners[node] = winner_of(winners[node], entry);
        }
    }

    CornerId pop() {
        assert(!empty());
        const auto leaf = static_cast<std::uint32_t>(winners_[1].leaf);
        const CornerId corner = leaves_[leaf];
        leaves_[leaf] = first_vacant_;
        first_vacant_ = leaf;
        vacate(leaf);
        return corner;
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    static constexpr std::uint64_t no_key = ~std::uint64_t{0};

    struct Entry {
        /// The bits of a double, which sort as it does.
        std::uint64_t key = no_key;
        std::uint64_t leaf = 0;
    };

    static Entry winner_of(const Entry& holder, const Entry& rival) {
        const std::uint64_t loses = -static_cast<std::uint64_t>(rival.key < holder.key);
        return {std::min(holder.key, rival.key),
                holder.leaf ^ ((holder.leaf ^ rival.leaf) & loses)};
    }

    /// Empties a leaf, and replays the comparisons above it.
    void vacate(std::size_t leaf) {
        Entry* const winners = winners_.data();
        Entry entry;
        std::size_t node = leaves_.size() + leaf;
        for (winners[node] = entry; node > 1; winners[node /= 2] = entry) {
            entry = winner_of(entry, winners[node ^ 1]);
        }
    }

    void double_leaves();

    /// The tree: the root at 1, the children of node i at 2i and 2i + 1, and the leaves last.
    std::vector<Entry> winners_;
    /// The corner at each leaf. A vacant leaf holds the index of the next vacant one.
    std::vector<std::uint32_t> leaves_;
    std::uint32_t first_vacant_ = 0;
};

} // namespace fourcorner::detail
