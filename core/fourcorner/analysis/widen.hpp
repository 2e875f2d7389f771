#pragma once

#include <fourcorner/analysis/gap.hpp>

namespace fourcorner {

/// A new rectangle for one obstacle.
struct Adjustment {
    ObstacleId obstacle = 0;
    Rect rect;

    friend bool operator==(const Adjustment&, const Adjustment&) = default;
};

/// The change to one of its obstacles that makes `gap` exactly wide enough for an agent of
/// half-size `offset`.
///
/// It cuts back the end of a wall where it can, since that can close nothing else. It moves an
/// obstacle that is too thin to cut, or that faces the gap with its long side and has room behind
/// it. None if the gap is wide enough already, or no obstacle can give way.
[[nodiscard]] std::optional<Adjustment> widen(const World& world, const Gap& gap, Coord offset);

} // namespace fourcorner
