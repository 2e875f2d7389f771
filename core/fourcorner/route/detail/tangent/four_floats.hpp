#pragma once

namespace fourcorner::detail {

/// Four floats that arithmetic works on at once, with whatever vector instructions there are.
using FourFloats = float __attribute__((vector_size(16)));

inline FourFloats min_of_each(FourFloats a, FourFloats b) {
    return a < b ? a : b;
}

inline FourFloats max_of_each(FourFloats a, FourFloats b) {
    return a > b ? a : b;
}

inline float greatest_of(FourFloats four) {
    const FourFloats two = max_of_each(four, FourFloats{four[2], four[3], four[0], four[1]});
    return two[0] > two[1] ? two[0] : two[1];
}

} // namespace fourcorner::detail
