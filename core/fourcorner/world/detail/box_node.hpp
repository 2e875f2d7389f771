#pragma once

#include <fourcorner/geometry/detail/box.hpp>
#include <fourcorner/world/detail/lanes.hpp>

namespace fourcorner::detail {

/// Up to eight boxes, edge by edge, so that one instruction can compare them all.
struct alignas(32) BoxNode {
    static constexpr std::size_t width = 8;
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    std::array<std::int32_t, width> left{};
    std::array<std::int32_t, width> top{};
    std::array<std::int32_t, width> right{};
    std::array<std::int32_t, width> bottom{};
    /// In a leaf the boxes' ids, and otherwise the nodes that they enclose.
    std::array<std::uint32_t, width> child{};
    std::uint32_t count = 0;
    std::uint32_t parent = none;
    bool is_leaf = true;

    [[nodiscard]] Box box(std::size_t lane) const {
        return {left[lane], top[lane], right[lane], bottom[lane]};
    }

    [[nodiscard]] Lanes in_use() const { return (Lanes{1} << count) - 1; }

    /// The lanes whose box passes `test`.
    template <class Test>
    [[nodiscard]] Lanes lanes_where(Lanes among, Test test) const {
        Lanes found = 0;
        while (among != 0) {
            const std::size_t lane = take_lane(among);
            found |= static_cast<Lanes>(test(box(lane))) << lane;
        }
        return found;
    }

    [[nodiscard]] Lanes lanes_touching(const Box& area) const {
        return in_use() & lanes_passing<width>([&](std::size_t lane) {
                   return all_hold(left[lane] <= area.right, right[lane] >= area.left,
                                   top[lane] <= area.bottom, bottom[lane] >= area.top);
               });
    }
};

} // namespace fourcorner::detail
