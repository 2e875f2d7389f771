#pragma once

#include <fourcorner/geometry/detail/compiler.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace fourcorner::detail {

/// A bit mask over up to 32 SIMD lanes.
using Lanes = std::uint32_t;

/// Removes the first lane from `lanes`, and returns it.
inline std::size_t take_lane(Lanes& lanes) {
    const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
    lanes &= lanes - 1;
    return lane;
}

/// 1 if every condition holds. Unlike `&&` it does not branch, so a loop over lanes stays one that
/// the compiler can turn into vector instructions.
template <class... Condition>
constexpr Lanes all_hold(Condition... conditions) {
    return (static_cast<Lanes>(conditions) & ...);
}

/// 1 if any condition holds, again with no branch.
template <class... Condition>
constexpr Lanes any_holds(Condition... conditions) {
    return (static_cast<Lanes>(conditions) | ...);
}

inline constexpr auto lane_bits = [] {
    std::array<Lanes, 32> bits{};
    for (std::size_t lane = 0; lane < bits.size(); ++lane) {
        bits[lane] = Lanes{1} << lane;
    }
    return bits;
}();

/// Those of the first `count` lanes for which `test(lane)` is 1.
template <std::size_t count, class Test>
Lanes lanes_passing(const Test& test) {
    Lanes found = 0;
    // If GCC unrolls this loop, it no longer vectorises it.
    FOURCORNER_UNROLL(1)
    for (std::size_t lane = 0; lane < count; ++lane) {
        found |= lane_bits[lane] & -test(lane);
    }
    return found;
}

/// Calls `visit` on the items that pass `test`, in order. It tests a maskful at a time with no
/// branch, which is quicker where the results are unpredictable.
template <class Item, class Test, class Visit>
void for_each_passing(std::span<Item> items, const Test& test, const Visit& visit) {
    for (std::size_t first = 0; first < items.size(); first += lane_bits.size()) {
        const auto batch = items.subspan(first, std::min(lane_bits.size(), items.size() - first));
        Lanes passing = 0;
        for (std::size_t lane = 0; lane < batch.size(); ++lane) {
            passing |= all_hold(test(batch[lane])) << lane;
        }
        while (passing != 0) {
            visit(batch[take_lane(passing)]);
        }
    }
}

} // namespace fourcorner::detail
