#pragma once

#include <fourcorner/geometry/detail/box.hpp>
#include <fourcorner/world/detail/lanes.hpp>

namespace fourcorner::detail {

/// An R-tree node: up to eight boxes, as a structure of arrays for SIMD. Each box is one *lane*.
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

    /// The first lane of `among`, which must not be empty, whose box has the least `measure`.
    template <class Measure>
    [[nodiscard]] std::size_t least_lane(Lanes among, const Measure& measure) const {
        assert(among != 0);
        std::size_t least = take_lane(among);
        while (among != 0) {
            const std::size_t lane = take_lane(among);
            least = measure(box(lane)) < measure(box(least)) ? lane : least;
        }
        return least;
    }

    [[nodiscard]] Lanes lanes_touching(const Box& area) const {
#ifdef FOURCORNER_SSE2
        // With the portable loop below, this takes a tenth of the time of a short query.
        const auto apart = [&](std::size_t first) {
            const auto four = [&](const auto& edges) {
                return _mm_load_si128(reinterpret_cast<const __m128i*>(&edges[first]));
            };
            const __m128i beside =
                _mm_or_si128(_mm_cmpgt_epi32(four(left), _mm_set1_epi32(area.right)),
                             _mm_cmplt_epi32(four(right), _mm_set1_epi32(area.left)));
            const __m128i over =
                _mm_or_si128(_mm_cmpgt_epi32(four(top), _mm_set1_epi32(area.bottom)),
                             _mm_cmplt_epi32(four(bottom), _mm_set1_epi32(area.top)));
            return static_cast<Lanes>(_mm_movemask_ps(_mm_castsi128_ps(_mm_or_si128(beside, over))))
                   << first;
        };
        return in_use() & ~(apart(0) | apart(4));
#else
        return in_use() & lanes_passing<width>([&](std::size_t lane) {
                   return all_hold(left[lane] <= area.right, right[lane] >= area.left,
                                   top[lane] <= area.bottom, bottom[lane] >= area.top);
               });
#endif
    }
};

} // namespace fourcorner::detail
