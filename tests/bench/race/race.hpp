#pragma once

#include "engine.hpp"

#include <functional>

namespace fourcorner::bench {

/// In seconds. A time is none where it was not measured.
struct Times {
    /// From the parsed map until the engine is ready for its first trip.
    std::optional<double> build{};
    /// From the parsed map to the last answer of the first pass.
    std::optional<double> cold{};
    /// The mean for a trip of the first pass.
    std::optional<double> first{};
    /// The mean for a fresh trip, after the first pass.
    std::optional<double> query{};
    /// The mean for adding an obstacle on a trip's route and routing it again.
    std::optional<double> edit{};
};

using Measure = std::optional<double> Times::*;

/// How some answers compare with their optimal lengths.
struct Accuracy {
    std::size_t arrived = 0;
    /// Over the optimum, as fractions, of the trips that arrived.
    double total_excess = 0;
    double worst_excess = 0;
    /// The trips that have a route, and for which the engine found none.
    std::size_t lost = 0;
    /// The answers that differ from the optimum by more than their trips allow.
    std::size_t inexact = 0;
    /// The routes that are shorter than the optimum, or arrive where none can.
    std::size_t impossible = 0;

    void add(const CourseTrip& trip, std::optional<double> length);
    [[nodiscard]] double mean_excess() const;
};

/// How one engine did on one course.
struct Score {
    Entrant entrant;
    Times times{};
    /// Of the very answers that were timed.
    Accuracy first{};
    Accuracy query{};
    Accuracy edit{};
    /// Of the edits' trips, asked again once the last obstacle is gone.
    Accuracy undone{};
    /// After the fresh trips.
    std::size_t bytes = 0;
    /// For Detour. With watershed, these are the tiles on which that failed.
    std::size_t monotone_tiles = 0;

    [[nodiscard]] std::size_t lost() const {
        return first.lost + query.lost + edit.lost + undone.lost;
    }
};

struct Race {
    std::string course;
    std::size_t trips = 0;
    std::size_t fresh_trips = 0;
    std::vector<Score> scores;
    /// Detour's walls were only near the true ones, so its routes may beat the optimum.
    bool is_scene = false;
};

/// Makes a new engine, and takes it through the first pass, the fresh trips and the edits.
[[nodiscard]] Score run_round(const Course& course, const Entrant& entrant,
                              const std::function<std::unique_ptr<Engine>()>& make_engine);

/// The first of `rounds`, with the median of each time.
[[nodiscard]] Score median_of(std::span<const Score> rounds);

/// Runs `entrants` on `course`, on this thread. They take turns within each round, so that a change
/// in the machine's speed falls on all alike. Each time is the median of the rounds.
[[nodiscard]] Race run_race(const Course& course, std::span<const Entrant> entrants, int rounds);

/// How many times as fast `score` is as the set-up of Detour that was best at `measure` in `race`.
/// None for Detour itself, and where either was not measured.
[[nodiscard]] std::optional<double> speedup(const Race& race, const Score& score, Measure measure);

/// A message for each stage at which an exact engine missed the optimum, or any engine beat it.
[[nodiscard]] std::vector<std::string> faults_in(const Race& race);

} // namespace fourcorner::bench
