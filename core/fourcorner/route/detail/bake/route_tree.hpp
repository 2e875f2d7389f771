#pragma once

#include <fourcorner/route/detail/corners.hpp>

#include <span>

namespace fourcorner::detail {

/// A corner in a tree of shortest routes. The root comes first, and a parent before its children.
struct RouteNode {
    CornerId corner = 0;
    std::uint32_t parent = 0;
    double length = 0;
};

/// The range that a node and its descendants take up in preorder.
struct Subtree {
    std::uint32_t first = 0;
    std::uint32_t size = 1;
};

/// The subtree of each node. A node's largest child comes straight after it, so most of any path to
/// the root lies together in memory.
[[nodiscard]] inline std::vector<Subtree> subtrees_of(std::span<const RouteNode> tree) {
    std::vector<Subtree> subtrees(tree.size());
    // The root is no child, so 0 stands for none.
    std::vector<std::uint32_t> largest_child(tree.size());
    for (auto i = static_cast<std::uint32_t>(tree.size() - 1); i > 0; --i) {
        assert(tree[i].parent < i);
        Subtree& parent = subtrees[tree[i].parent];
        std::uint32_t& largest = largest_child[tree[i].parent];
        subtrees[i].first = parent.size;
        parent.size += subtrees[i].size;
        largest = largest == 0 || subtrees[i].size > subtrees[largest].size ? i : largest;
    }
    // So far each `first` is relative to the parent's, and later children come first.
    for (std::size_t i = 1; i < tree.size(); ++i) {
        const std::uint32_t largest = largest_child[tree[i].parent];
        if (i == largest) {
            subtrees[i].first = 1;
        } else if (i > largest) {
            subtrees[i].first += subtrees[largest].size;
        }
        subtrees[i].first += subtrees[tree[i].parent].first;
    }
    return subtrees;
}

} // namespace fourcorner::detail
