#pragma once

#include <fourcorner/route/detail/bake/budget.hpp>
#include <fourcorner/world/world.hpp>

namespace fourcorner::test {

/// No labels fit in this, so a bake falls back on pivots.
inline constexpr detail::BakeBudget budget_for_pivots{.label_bytes = 0};

/// The world of the bakes in tests/fuzz/seeds/bake, which are for an offset of 1.
[[nodiscard]] inline World stored_bake_world() {
    return World(std::array{Rect{10, 0, 14, 22}, Rect{24, 12, 28, 30}, Rect{30, 4, 34, 8}},
                 Rect{0, 0, 40, 30});
}

} // namespace fourcorner::test
