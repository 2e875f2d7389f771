#pragma once

#include <editor/live/live.hpp>
#include <editor/live/worker.hpp>

/// The work itself. A job is given all that it needs by value, and tells of each result as soon as
/// it has it.
namespace fourcorner::live {

/// What the results depend on, apart from the world.
struct Question {
    std::shared_ptr<const std::vector<Requirement>> trips;
    Settings settings;
    /// An index into `trips`.
    std::optional<std::size_t> selected;
};

/// The selected trip, its comparison, and then every trip from `first` on.
[[nodiscard]] Job routing_job(Question question, std::uint64_t revision, std::size_t first);

/// Which of the checks to make.
struct Checks {
    bool reach = false;
    bool verdicts = false;
    bool pockets = false;
    bool slits = false;
};

[[nodiscard]] Job checking_job(Question question, Checks checks);

/// From the selected trip's start, coarse at first and then finer.
[[nodiscard]] Job failure_map_job(Question question, Rect area);

/// What a heat map depends on, apart from the world.
struct HeatQuestion {
    Router router = Router::refined;
    /// Round numbers that suit the scene's grid, and its present offset.
    std::vector<Coord> offsets{};
    /// None for random ones.
    std::optional<std::vector<TripEnds>> trips{};
    /// The offset for which random trips have room at their ends.
    Coord room{};
};

[[nodiscard]] HeatQuestion heat_question(const Question& question, HeatTrips over);

/// From a few trips at first, and then from more.
[[nodiscard]] Job heat_map_job(HeatQuestion question);

} // namespace fourcorner::live
