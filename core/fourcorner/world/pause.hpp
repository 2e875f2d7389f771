#pragma once

namespace fourcorner::detail {

#ifdef __EMSCRIPTEN__

/// A web page has one thread. While it runs long work it sets this to a function that lets the page
/// draw and take input, and that returns when the work may go on.
inline void (*pause_hook)() = nullptr;

/// Long work calls this wherever it looks for a request to stop. Other work may run meanwhile, as
/// it would on another thread, so the caller must hold no lock.
inline void pause_point() {
    if (pause_hook != nullptr) {
        pause_hook();
    }
}

#else

/// With threads, long work need not make way for anything.
inline void pause_point() {}

#endif

} // namespace fourcorner::detail
