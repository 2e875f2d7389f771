#include "race/race.hpp"
#include "race/variants.hpp"

#include <gmock/gmock.h>

#include <set>

namespace fourcorner::bench {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Entrant exact_entrant{.name = "tested", .is_exact = true};

/// A wall with a way round each end. It spans two tiles of 16 cells each way.
Course walled_course() {
    Grid grid = open_grid(24, 20);
    fill(grid, {12, 4}, 2, 12, true);
    return course_on("walled", {std::move(grid)});
}

/// `shortest`, with a log of the trips that it is asked, and optionally deaf to edits.
class Spy final : public Engine {
public:
    Spy(const Ground& ground, std::vector<CourseTrip>& asked, bool follows_edits)
        : inner_(live_engine(ground, Router::shortest)), asked_(asked),
          follows_edits_(follows_edits) {}

    void take(std::span<const CourseTrip> trips) override { inner_->take(trips_ = trips); }

    std::optional<double> route(std::size_t trip) override {
        asked_.push_back(trips_[trip]);
        return inner_->route(trip);
    }

    std::size_t bytes() const override { return 0; }

    void block(const Edit& edit) override {
        if (follows_edits_) {
            inner_->block(edit);
        }
    }

    void unblock() override {
        if (follows_edits_) {
            inner_->unblock();
        }
    }

private:
    std::unique_ptr<Engine> inner_;
    std::span<const CourseTrip> trips_;
    std::vector<CourseTrip>& asked_;
    bool follows_edits_;
};

std::vector<std::string> faults_of(const Score& score) {
    return faults_in({.course = "walled", .scores = {score}});
}

TEST(Race, AsksNoTripTwiceBeforeTheEdits) {
    const Course course = walled_course();
    std::vector<CourseTrip> asked;
    const Score score =
        run_round(course, {.name = "tested", .is_exact = true, .times_edits = false},
                  [&] { return std::make_unique<Spy>(course.ground, asked, true); });
    std::set<std::set<std::pair<Coord, Coord>>> ends;
    for (const CourseTrip& trip : asked) {
        ends.insert(
            std::set{std::pair{trip.start.x, trip.start.y}, std::pair{trip.goal.x, trip.goal.y}});
    }
    EXPECT_EQ(asked.size(), 1200U);
    EXPECT_EQ(ends.size(), asked.size());
    EXPECT_THAT(faults_of(score), IsEmpty());
}

TEST(Race, CatchesAnEngineThatIgnoresEdits) {
    const Course course = walled_course();
    std::vector<CourseTrip> asked;
    const auto deaf = [&] { return std::make_unique<Spy>(course.ground, asked, false); };
    EXPECT_THAT(faults_of(run_round(course, exact_entrant, deaf)),
                ElementsAre(HasSubstr("after an edit")));
    EXPECT_THAT(faults_of(run_round(course, {.name = "inexact"}, deaf)),
                ElementsAre(HasSubstr("beat the optimum")));
}

TEST(Race, CatchesAWrongLengthOnAFreshTrip) {
    Course course = walled_course();
    course.fresh_trips.back().optimum = 0.5;
    EXPECT_THAT(faults_in(run_race(course, {&exact_entrant, 1}, 1)),
                ElementsAre("walled: tested missed the optimum 1 times on fresh trips"));
}

TEST(Race, EverySetUpOfDetourArrivesAndFollowsEdits) {
    const Race race = run_race(walled_course(), all_entrants, 1);
    EXPECT_THAT(faults_in(race), IsEmpty());
    for (const Score& score : race.scores) {
        EXPECT_EQ(score.lost(), 0U) << score.entrant.name;
        EXPECT_EQ(score.edit.arrived > 0, score.entrant.times_edits) << score.entrant.name;
    }
}

TEST(Race, DetourLosesATripFromACellThatItsMeshLacks) {
    // Within its tile, the cell at (15, 0) is a region on its own.
    Grid grid = open_grid(32, 16);
    fill(grid, {14, 0}, 1, 2, true);
    fill(grid, {15, 1}, 1, 1, true);
    const std::array trips{CourseTrip{centre_of(grid, {15, 0}), centre_of(grid, {25, 0})},
                           CourseTrip{centre_of(grid, {16, 0}), centre_of(grid, {25, 0})}};
    const auto detour = detour_engine(grid, plan_tiles(grid, {16, Partition::monotone}));
    detour->take(trips);
    EXPECT_EQ(detour->route(0), std::nullopt);
    EXPECT_EQ(detour->route(1), 9);
}

TEST(Race, DetourComesNearTheOptimumOnAScene) {
    Ground ground{{},
                  {Polygon{{{-20, -150}, {60, -120}, {10, 140}}}, Line{{{100, 0}, {130, 200}}}},
                  Rect{-200, -200, 200, 200}};
    ground.grid = rasterised(world_of(ground), 4);
    const Race race = run_race(course_on("slants", ground), scene_entrants, 1);
    EXPECT_THAT(faults_in(race), IsEmpty());
    for (const Score& score : race.scores) {
        EXPECT_EQ(score.lost(), 0U) << score.entrant.name;
        EXPECT_NEAR(score.query.mean_excess(), 0, 0.05) << score.entrant.name;
    }
}

TEST(Race, TheGeneralEngineIsHeldToTheUprightLengths) {
    Course course = walled_course();
    EXPECT_THAT(race_variants(course, 1).faults, IsEmpty());
    course.fresh_trips.back().optimum = 1000;
    EXPECT_THAT(race_variants(course, 1).faults,
                ElementsAre(HasSubstr("upright missed"), HasSubstr("slanted missed"),
                            HasSubstr("round agent")));
}

TEST(Race, TakesEachRatioAgainstTheBestDetourAtThatMeasure) {
    const Race race{.course = "made up",
                    .scores = {{all_entrants[0], {.cold = 9, .query = 2}},
                               {all_entrants[1], {.cold = 3, .query = 8, .edit = 5}},
                               {all_entrants[4], {.cold = 0.1, .query = 0.1, .edit = 0.1}},
                               {exact_entrant, {.cold = 1, .query = 4, .edit = 2}}}};
    EXPECT_EQ(speedup(race, race.scores[3], &Times::cold), 3);
    EXPECT_EQ(speedup(race, race.scores[3], &Times::query), 0.5);
    EXPECT_EQ(speedup(race, race.scores[3], &Times::edit), 2.5);
    EXPECT_EQ(speedup(race, race.scores[1], &Times::cold), std::nullopt);
}

} // namespace
} // namespace fourcorner::bench
