#include "race.hpp"

#include "timing.hpp"

namespace fourcorner::bench {
namespace {

/// One engine's part in a race.
class Runner {
public:
    Runner(const Course& course, EngineKind kind) : course_(course), score_{.engine = kind} {
        if (kind == EngineKind::detour) {
            tiles_ = plan_tiles(course.grid);
            score_.monotone_tiles = static_cast<std::size_t>(
                std::ranges::count(tiles_, Partition::monotone, &TilePlan::partition));
        }
    }

    void time_cold_start() {
        engine_.reset();
        const double build = seconds_for([&] { engine_ = new_engine(); });
        builds_.push_back(build);
        colds_.push_back(build + seconds_for([&] { route_all(); }));
    }

    void time_queries() {
        queries_.push_back(mean_seconds_for([&] { route_all(); }) /
                           static_cast<double>(course_.trips.size()));
    }

    void judge_answers() {
        double sum = 0;
        std::size_t compared = 0;
        for (std::size_t i = 0; i < course_.trips.size(); ++i) {
            const auto optimum = course_.trips[i].optimum;
            if (!optimum || *optimum == 0) {
                continue;
            }
            engine_->route(i);
            const auto length = engine_->length();
            score_.inexact += !length || std::abs(*length - *optimum) > 1e-6 ? 1U : 0U;
            if (length) {
                const double excess = *length / *optimum - 1;
                sum += excess;
                score_.worst_excess = std::max(score_.worst_excess, excess);
                ++compared;
            } else {
                ++score_.lost;
            }
        }
        score_.excess = compared == 0 ? 0 : sum / static_cast<double>(compared);
        score_.bytes = engine_->bytes();
    }

    void time_edits() {
        Editable* const editable = engine_->editable();
        if (editable == nullptr || course_.edits.empty()) {
            return;
        }
        double spent = 0;
        for (const Edit& edit : course_.edits) {
            spent += seconds_for([&] {
                editable->block(edit.cell);
                engine_->route(edit.trip);
            });
            editable->unblock();
        }
        edits_.push_back(spent / static_cast<double>(course_.edits.size()));
    }

    [[nodiscard]] Score score() const {
        Score score = score_;
        score.build_ms = median(builds_) * 1e3;
        score.cold_ms = median(colds_) * 1e3;
        score.query_us = median(queries_) * 1e6;
        if (!edits_.empty()) {
            score.edit_us = median(edits_) * 1e6;
        }
        return score;
    }

private:
    std::unique_ptr<Engine> new_engine() const {
        if (score_.engine == EngineKind::detour) {
            return detour_engine(course_, tiles_);
        }
        if (score_.engine == EngineKind::baked) {
            return baked_engine(course_);
        }
        return live_engine(course_, score_.engine == EngineKind::refined ? Router::refined
                                                                         : Router::shortest);
    }

    void route_all() {
        for (std::size_t i = 0; i < course_.trips.size(); ++i) {
            engine_->route(i);
        }
    }

    const Course& course_;
    Score score_;
    std::vector<TilePlan> tiles_;
    std::unique_ptr<Engine> engine_;
    std::vector<double> builds_;
    std::vector<double> colds_;
    std::vector<double> queries_;
    std::vector<double> edits_;
};

} // namespace

Race run_race(const Course& course, std::span<const EngineKind> engines, int rounds) {
    std::vector<Runner> runners;
    for (const EngineKind kind : engines) {
        runners.emplace_back(course, kind);
    }
    for (int round = 0; round < rounds; ++round) {
        std::ranges::for_each(runners, &Runner::time_cold_start);
        std::ranges::for_each(runners, &Runner::time_queries);
        if (round == 0) {
            std::ranges::for_each(runners, &Runner::judge_answers);
        }
        std::ranges::for_each(runners, &Runner::time_edits);
    }
    Race race{course.name, course.trips.size(), {}};
    std::ranges::transform(runners, std::back_inserter(race.scores), &Runner::score);
    return race;
}

} // namespace fourcorner::bench
