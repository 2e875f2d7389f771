#pragma once

#include <cstddef>
#include <vector>

namespace fourcorner::detail {

/// The memory that some vectors hold.
template <class... T>
std::size_t bytes_of(const std::vector<T>&... vectors) {
    return ((vectors.capacity() * sizeof(T)) + ...);
}

} // namespace fourcorner::detail
