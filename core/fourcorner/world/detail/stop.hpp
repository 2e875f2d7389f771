#pragma once

#include <fourcorner/world/pause.hpp>

#include <stop_token>

namespace fourcorner::detail {

/// Unwinds work that its caller has cancelled, so that no partial result is used or cached. Public
/// functions catch it with `run_unless_stopped`, and it never leaves the library.
struct Stopped {};

/// Cheap enough for an inner loop: at most one atomic load.
inline void throw_if_stopped(const std::stop_token& stop) {
    pause_point();
    if (stop.stop_requested()) [[unlikely]] {
        throw Stopped{};
    }
}

/// Calls `work`. False if a stop cut it short.
template <class Work>
bool run_unless_stopped(const Work& work) {
    try {
        work();
        return true;
    } catch (const Stopped&) {
        return false;
    }
}

} // namespace fourcorner::detail
