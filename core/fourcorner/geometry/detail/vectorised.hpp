#pragma once

namespace fourcorner::detail {

#if defined(__x86_64__)

/// Tests turn this off, to compare the two paths.
inline bool use_avx2 = [] {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2");
}();

template <class Work>
[[gnu::target("avx2"), gnu::flatten]] auto with_avx2(const Work& work) {
    return work();
}

/// Runs `work`, and all that it calls, compiled for the widest vectors that this processor has.
/// Both paths come from the same source, so they give the same answers.
template <class Work>
auto vectorised(const Work& work) {
    return use_avx2 ? with_avx2(work) : work();
}

#else

inline bool use_avx2 = false;

template <class Work>
auto vectorised(const Work& work) {
    return work();
}

#endif

} // namespace fourcorner::detail
