#pragma once

#include "engine.hpp"

namespace fourcorner::bench {

/// How one engine did on one course. Each time is the median of the rounds.
struct Score {
    EngineKind engine = EngineKind::detour;
    /// From the parsed map until the engine is ready for its first trip.
    double build_ms = 0;
    /// From the parsed map to the last answer of the first pass.
    double cold_ms = 0;
    /// The mean time a trip on later passes.
    double query_us = 0;
    /// The mean time to add an obstacle on a trip's route and route it again.
    std::optional<double> edit_us{};
    /// Over the optimum, as a fraction: the mean and the worst of the trips that arrived.
    double excess = 0;
    double worst_excess = 0;
    /// The trips that have a route, and for which the engine found none.
    std::size_t lost = 0;
    /// The trips that were lost, or whose length is not the optimum's to six decimals.
    std::size_t inexact = 0;
    std::size_t bytes = 0;
    /// For Detour: the tiles on which watershed failed.
    std::size_t monotone_tiles = 0;
};

struct Race {
    std::string course;
    std::size_t trips = 0;
    std::vector<Score> scores;
};

/// Runs `engines` on `course`, on this thread. They take turns within each round, so that a change
/// in the machine's speed falls on all alike.
[[nodiscard]] Race run_race(const Course& course, std::span<const EngineKind> engines, int rounds);

} // namespace fourcorner::bench
