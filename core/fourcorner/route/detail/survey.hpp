#pragma once

#include <fourcorner/route/detail/search.hpp>

namespace fourcorner::detail {

/// Measures the distances that `Pivots` needs, a little at a time. It begins only once searches
/// keep going over the same corners, and then settles no more corners than they do. So a few
/// queries pay nothing for it, and no query waits long.
class Survey {
public:
    /// Notes that a search settled this many corners.
    void earn(std::size_t settled) { credit_ += settled; }
    /// Does the work that has been earned. `start`, a free point, shows where routes are wanted.
    void advance(VisibilityGraph& graph, Pivots& pivots, Vec start);
    /// Drops the work in hand, as after an edit.
    void abandon();

    [[nodiscard]] std::size_t bytes() const { return flood_.bytes(); }

private:
    /// How many corners it may settle.
    std::size_t credit_ = 0;
    bool has_begun_ = false;
    bool is_flooding_ = false;
    Search flood_;
};

} // namespace fourcorner::detail
