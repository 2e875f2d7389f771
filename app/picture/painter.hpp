#pragma once

#include <picture/primitives.hpp>

namespace fourcorner::picture {

/// Takes a picture part by part as it is drawn, so that nothing has to hold the whole of it.
class Painter {
public:
    virtual ~Painter() = default;

    /// Comes first. `blank` has its size, its background and its art, and nothing on them.
    virtual void begin(const Picture& blank) = 0;
    /// From back to front.
    virtual void paint(Primitive primitive) = 0;
    /// After every primitive. The last of all the walkers arrives after `longest_seconds`.
    virtual void animate(Walker walker, double longest_seconds) = 0;
};

} // namespace fourcorner::picture
