#pragma once

#include <fourcorner/geometry/detail/box.hpp>
#include <fourcorner/geometry/detail/vectorised.hpp>
#include <fourcorner/world/detail/lanes.hpp>

#include <span>

namespace fourcorner::detail {

/// Calls `visit(index)` for each of `boxes` that touches `area`. It suits a list that changes too
/// often to be worth an index.
template <class Visit>
void for_each_touching(std::span<const Box> boxes, const Box& area, const Visit& visit) {
    constexpr std::size_t block = 32;
    const auto touches_area = [area](const Box& box) {
        return all_hold(box.left <= area.right, area.left <= box.right, box.top <= area.bottom,
                        area.top <= box.bottom);
    };
    vectorised([&] {
        std::size_t first = 0;
        for (; first + block <= boxes.size(); first += block) {
            Lanes lanes =
                lanes_passing<block>([&](std::size_t i) { return touches_area(boxes[first + i]); });
            while (lanes != 0) {
                visit(first + take_lane(lanes));
            }
        }
        for (; first < boxes.size(); ++first) {
            if (touches_area(boxes[first]) != 0) {
                visit(first);
            }
        }
    });
}

} // namespace fourcorner::detail
