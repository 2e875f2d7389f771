#pragma once

#include <fourcorner/world/world.hpp>

namespace fourcorner {

/// An opening between two obstacles, or between an obstacle and the bounds.
struct Gap {
    /// The larger of the separations in x and in y, which is what a square must pass.
    Coord width;
    /// The earlier obstacle in the list.
    ObstacleId first = 0;
    /// The later one, or none for the bounds.
    std::optional<ObstacleId> second{};
    /// The middle of the opening.
    Position at{};
    /// A dimension line through `at`, from the side of `first` to the other. It runs along x or
    /// along y, and is `width` long.
    Position from{};
    Position to{};

    friend bool operator==(const Gap&, const Gap&) = default;
};

/// The opening between two obstacles that do not overlap.
[[nodiscard]] Gap gap_between(const World& world, ObstacleId a, ObstacleId b);

/// The openings between an obstacle and the left, top, right and bottom of the bounds, which the
/// world must have. A width is negative where the obstacle reaches past that side.
[[nodiscard]] std::array<Gap, 4> gaps_to_bounds(const World& world, ObstacleId obstacle);

} // namespace fourcorner
