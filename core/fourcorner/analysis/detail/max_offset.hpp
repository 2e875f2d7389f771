#pragma once

#include <fourcorner/analysis/check.hpp>

namespace fourcorner::detail {

/// How large an agent a trip takes, in thousandths of offset. -1 stands for none at all.
struct Fit {
    /// What the room at the start and, unless the trip has a `within`, at the goal allows.
    std::int32_t room = -1;
    std::int32_t max_offset = -1;
};

/// Whether the agent can stand at the start of `trip` and come near enough to its goal.
[[nodiscard]] bool is_made(const Regions& regions, const Requirement& trip);

/// Bisects the offset for all the trips at once, so that they share each sweep of the world.
[[nodiscard]] std::vector<Fit> fit_trips(const World& world, std::span<const Requirement> trips,
                                         const Progress& progress);

} // namespace fourcorner::detail
