#pragma once

#include <fourcorner/geometry/detail/compiler.hpp>

namespace fourcorner::detail {

/// Tests turn this off, to compare the two paths.
inline bool use_avx2 = has_avx2();

template <class Work>
FOURCORNER_FOR_AVX2 auto with_avx2(const Work& work) {
    return work();
}

/// Runs `work`, and all that it calls, compiled for the widest vectors that this processor has.
/// Both paths come from the same source, so they give the same answers.
template <class Work>
auto vectorised(const Work& work) {
    return use_avx2 ? with_avx2(work) : work();
}

} // namespace fourcorner::detail
