#pragma once

#include <fourcorner/geometry/detail/compiler.hpp>

namespace fourcorner::detail {

inline FourFloats min_of_each(FourFloats a, FourFloats b) {
    return pick_from_each(a, b, [](auto x, auto y) { return x < y ? x : y; });
}

inline FourFloats max_of_each(FourFloats a, FourFloats b) {
    return pick_from_each(a, b, [](auto x, auto y) { return x > y ? x : y; });
}

inline float greatest_of(FourFloats four) {
    const FourFloats two = max_of_each(four, FourFloats{four[2], four[3], four[0], four[1]});
    return two[0] > two[1] ? two[0] : two[1];
}

} // namespace fourcorner::detail
