#include "race.hpp"

#include "timing.hpp"

#include <fmt/format.h>

namespace fourcorner::bench {
namespace {

/// Asks each trip once, and returns the time for all of them.
double time_pass(Engine& engine, std::span<const CourseTrip> trips, Accuracy& accuracy) {
    std::vector<std::optional<double>> lengths(trips.size());
    engine.take(trips);
    const double seconds = seconds_for([&] {
        for (std::size_t i = 0; i < trips.size(); ++i) {
            lengths[i] = engine.route(i);
        }
    });
    for (std::size_t i = 0; i < trips.size(); ++i) {
        accuracy.add(trips[i], lengths[i]);
    }
    return seconds;
}

/// Detour's tiles are put back untimed, while our routers catch up with each removal in the next
/// timed query. That is in Detour's favour.
double time_edits(Engine& engine, std::span<const Edit> edits, Score& score) {
    double seconds = 0;
    for (const Edit& edit : edits) {
        seconds += seconds_for([&] { engine.block(edit); });
        seconds += time_pass(engine, {&edit.after, 1}, score.edit);
        engine.unblock();
    }
    for (const Edit& edit : edits) {
        time_pass(engine, {&edit.before, 1}, score.undone);
    }
    return seconds;
}

std::optional<double> mean_of(double total, std::size_t count) {
    return count == 0 ? std::nullopt : std::optional(total / static_cast<double>(count));
}

Score run_entrant(const Course& course, const Entrant& entrant, std::span<const TilePlan> tiles) {
    Score score = run_round(course, entrant, [&] {
        if (entrant.tiling) {
            return detour_engine(course.ground.grid, tiles);
        }
        return entrant.is_baked ? baked_engine(course.ground)
                                : live_engine(course.ground, entrant.router);
    });
    for (const TilePlan& tile : tiles) {
        score.monotone_tiles += tile.tiling.partition == Partition::monotone ? 1U : 0U;
    }
    return score;
}

} // namespace

// Every engine is deterministic, so the rounds differ only in their times.
Score median_of(std::span<const Score> rounds) {
    Score score = rounds.front();
    for (const Measure measure :
         {&Times::build, &Times::cold, &Times::first, &Times::query, &Times::edit}) {
        std::vector<double> samples;
        for (const Score& round : rounds) {
            if (const auto time = round.times.*measure) {
                samples.push_back(*time);
            }
        }
        score.times.*measure = samples.empty() ? std::nullopt : std::optional(median(samples));
    }
    return score;
}

void Accuracy::add(const CourseTrip& trip, std::optional<double> length) {
    if (!length || !trip.optimum) {
        lost += trip.optimum ? 1U : 0U;
        impossible += length ? 1U : 0U;
        inexact += length || trip.optimum ? 1U : 0U;
        return;
    }
    // Detour's waypoints are floats.
    constexpr double float_error = 1e-3;
    inexact += std::abs(*length - *trip.optimum) > trip.error ? 1U : 0U;
    impossible += *length < *trip.optimum - std::max(float_error, trip.error) ? 1U : 0U;
    if (*trip.optimum > 0) {
        const double excess = *length / *trip.optimum - 1;
        total_excess += excess;
        worst_excess = std::max(worst_excess, excess);
        ++arrived;
    }
}

double Accuracy::mean_excess() const {
    return mean_of(total_excess, arrived).value_or(0);
}

Score run_round(const Course& course, const Entrant& entrant,
                const std::function<std::unique_ptr<Engine>()>& make_engine) {
    Score score{entrant};
    std::unique_ptr<Engine> engine;
    const double build = seconds_for([&] { engine = make_engine(); });
    const double first = time_pass(*engine, course.trips, score.first);
    const double fresh = time_pass(*engine, course.fresh_trips, score.query);
    score.times = {build, build + first, mean_of(first, course.trips.size()),
                   mean_of(fresh, course.fresh_trips.size())};
    score.bytes = engine->bytes();
    if (entrant.times_edits) {
        score.times.edit = mean_of(time_edits(*engine, course.edits, score), course.edits.size());
    }
    return score;
}

Race run_race(const Course& course, std::span<const Entrant> entrants, int rounds) {
    std::vector<std::vector<TilePlan>> tiles;
    for (const Entrant& entrant : entrants) {
        tiles.push_back(entrant.tiling ? plan_tiles(course.ground.grid, *entrant.tiling)
                                       : std::vector<TilePlan>());
    }
    std::vector<std::vector<Score>> scores(entrants.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < entrants.size(); ++i) {
            scores[i].push_back(run_entrant(course, entrants[i], tiles[i]));
        }
    }
    Race race{course.name,
              course.trips.size(),
              course.fresh_trips.size(),
              {},
              !course.ground.shapes.empty()};
    std::ranges::transform(scores, std::back_inserter(race.scores), median_of);
    return race;
}

std::optional<double> speedup(const Race& race, const Score& score, Measure measure) {
    std::optional<double> best;
    for (const Score& other : race.scores) {
        if (const auto time = other.times.*measure; time && other.entrant.tiling) {
            best = std::min(*time, best.value_or(*time));
        }
    }
    const auto own = score.times.*measure;
    return best && own && !score.entrant.tiling ? std::optional(*best / *own) : std::nullopt;
}

std::vector<std::string> faults_in(const Race& race) {
    std::vector<std::string> faults;
    for (const Score& score : race.scores) {
        if (race.is_scene && score.entrant.tiling) {
            continue;
        }
        for (const auto& [stage, accuracy] :
             {std::pair{"in the first pass", score.first}, std::pair{"on fresh trips", score.query},
              std::pair{"after an edit", score.edit},
              std::pair{"after edits were undone", score.undone}}) {
            const bool is_exact = score.entrant.is_exact;
            if (const std::size_t count = is_exact ? accuracy.inexact : accuracy.impossible;
                count > 0) {
                faults.push_back(fmt::format(
                    "{}: {} {} {} times {}", race.course, score.entrant.name,
                    is_exact ? "missed the optimum" : "beat the optimum", count, stage));
            }
        }
    }
    return faults;
}

} // namespace fourcorner::bench
