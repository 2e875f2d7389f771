#include <platform/system.hpp>

#include <chrono>
#include <random>

// The part that is the same on every system.
namespace fourcorner::platform {

double now() {
    static const auto start = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::uint32_t random_number() {
    return std::random_device()();
}

} // namespace fourcorner::platform
