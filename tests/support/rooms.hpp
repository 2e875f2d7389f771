#pragma once

#include <fourcorner/world/world.hpp>

namespace fourcorner::test {

/// Four walls, 10 thick, round the inside of (0, 0)–(100, 100).
[[nodiscard]] inline std::vector<Rect> shut_room() {
    return {{0, 0, 100, 10}, {0, 90, 100, 100}, {0, 10, 10, 90}, {90, 10, 100, 90}};
}

/// Bounds of 200 × 200 cut in two by a wall from x 100 to 110, with a door in it at y 100.
[[nodiscard]] inline World divided_hall(double door) {
    return World(std::array{Rect{100, 0, 110, 100 - door / 2}, Rect{100, 100 + door / 2, 110, 200}},
                 Rect{0, 0, 200, 200});
}

} // namespace fourcorner::test
