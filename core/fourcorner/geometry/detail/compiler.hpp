#pragma once

// All that the library takes from a compiler beyond standard C++. Each thing has a plain form,
// which gives the same answers. MSVC gets those, and so does any compiler with FOURCORNER_PLAIN_CPP
// defined.

#include <fourcorner/geometry/detail/int128.hpp>
#include <fourcorner/geometry/detail/plain_floats.hpp>

#if defined(__GNUC__) && !defined(FOURCORNER_PLAIN_CPP)
#define FOURCORNER_GNU_EXTENSIONS
#endif

/// Defined where the SSE2 intrinsics may be used.
#if (defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))) &&                            \
    !defined(FOURCORNER_PLAIN_CPP)
#define FOURCORNER_SSE2
#include <emmintrin.h>
#endif

#ifdef FOURCORNER_GNU_EXTENSIONS
#define FOURCORNER_PRAGMA(words) _Pragma(#words)
/// Goes before a loop. A count of 1 keeps it from being unrolled.
#define FOURCORNER_UNROLL(count) FOURCORNER_PRAGMA(GCC unroll count)
#define FOURCORNER_NOINLINE [[gnu::noinline]]
#define FOURCORNER_ALWAYS_INLINE [[gnu::always_inline]]
/// Inlines all that a function calls.
#define FOURCORNER_FLATTEN [[gnu::flatten]]
#else
#define FOURCORNER_UNROLL(count)
#define FOURCORNER_NOINLINE
#define FOURCORNER_ALWAYS_INLINE
#define FOURCORNER_FLATTEN
#endif

namespace fourcorner::detail {

/// Holds the product of two cross products.
#if defined(FOURCORNER_GNU_EXTENSIONS) && defined(__SIZEOF_INT128__)
__extension__ using Wide = __int128;
#else
using Wide = Int128;
#endif

/// Four floats that arithmetic works on at once, with whatever vector instructions there are.
/// `pick_from_each` gives `pick` either the two vectors, or each pair of floats in turn.
#ifdef FOURCORNER_GNU_EXTENSIONS
using FourFloats = float __attribute__((vector_size(16)));

template <class Pick>
FourFloats pick_from_each(FourFloats a, FourFloats b, Pick pick) {
    return pick(a, b);
}
#else
using FourFloats = PlainFloats;

template <class Pick>
FourFloats pick_from_each(FourFloats a, FourFloats b, Pick pick) {
    return PlainFloats::each(a, b, pick);
}
#endif

/// A hint that the memory at `address` will soon be read. GCC drops a call to a function that only
/// prefetches, unless it is inlined.
FOURCORNER_ALWAYS_INLINE inline void prefetch_memory([[maybe_unused]] const void* address) {
#ifdef FOURCORNER_GNU_EXTENSIONS
    __builtin_prefetch(address);
#endif
}

#if defined(FOURCORNER_GNU_EXTENSIONS) && defined(__x86_64__)

/// Compiles a function, and all that it calls, for AVX2. Call it only if `has_avx2`.
#define FOURCORNER_FOR_AVX2 [[gnu::target("avx2"), gnu::flatten]]

inline bool has_avx2() {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2");
}

#else

#define FOURCORNER_FOR_AVX2

inline bool has_avx2() {
    return false;
}

#endif

} // namespace fourcorner::detail
