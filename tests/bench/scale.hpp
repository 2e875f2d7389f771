#pragma once

#include "race/comparison.hpp"
#include "race/engine.hpp"

namespace fourcorner::bench {

/// The cost of loading a scene's file and routing one trip across it.
struct Cost {
    std::size_t obstacles = 0;
    double ms = 0;
    /// Of the whole process.
    double peak_mb = 0;
};

struct Growth {
    Router router = Router::refined;
    std::vector<Cost> costs;
};

/// On scattered scenes of 1,000 obstacles, 10,000 and so on up to `most`. Each run is a child
/// process, which starts with this one's memory: call this before anything large is loaded.
[[nodiscard]] std::vector<Growth> measure_growth(std::span<const Router> routers, std::size_t most,
                                                 int rounds);

/// Across a scattered scene, with nothing remembered: the lengths, then the times.
[[nodiscard]] std::vector<Comparison> refined_against_shortest(std::size_t obstacles, int rounds);

/// Across a scattered scene, once an unreachable goal has been answered.
[[nodiscard]] Comparison unreachable_against_reachable(Router router, std::size_t obstacles,
                                                       int rounds);

/// The work of the two commands on a course's trips, from the parsed map.
[[nodiscard]] Comparison check_against_route(const Course& course, int rounds);

/// The same, for the one trip across a scattered scene.
[[nodiscard]] Comparison check_against_route(std::size_t obstacles, int rounds);

} // namespace fourcorner::bench
