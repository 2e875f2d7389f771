#pragma once

#include <fourcorner/route/detail/bake/bake.hpp>
#include <fourcorner/route/route.hpp>

namespace fourcorner::detail {

/// Answers the usual baked trip, from one cell to another, from the cells' labels alone. It holds
/// one thread's scratch memory.
class CellRouter {
public:
    /// `bake` must have labels.
    explicit CellRouter(const Bake& bake) : bake_(&bake) {}

    /// Fills in `route`, which is empty. False, with no change, if `space` is for another agent, an
    /// end is in no cell, or the goal cannot be reached.
    [[nodiscard]] bool route(const Space& space, const Leg& trip, Route& route);

    [[nodiscard]] std::size_t bytes() const { return bytes_of(shared_, followed_); }

private:
    const Bake* bake_;
    std::vector<CellLabels::SharedHub> shared_;
    Path followed_;
};

} // namespace fourcorner::detail
