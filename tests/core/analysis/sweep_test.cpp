#include <fourcorner/analysis/sweep.hpp>

#include <fourcorner/route/classic.hpp>
#include <fourcorner/route/shortest.hpp>

#include <gmock/gmock.h>

namespace fourcorner {
namespace {

/// A thin wall that few dots miss, and a block.
World sweep_world() {
    const std::array obstacles{Rect{50, 20, 51, 80}, Rect{70, 60, 90, 90}};
    return World(obstacles, Rect{0, 0, 100, 100});
}

TEST(CellGrid, CoversItsAreaOnALatticeThatDoesNotMoveWithIt) {
    const Rect area{-13.2, -7, 87, 43};
    const CellGrid grid = cells_over(area, 32);
    const Rect covered = enclosing(grid.cell(0, 0), grid.cell(grid.columns - 1, grid.rows - 1));
    EXPECT_EQ(enclosing(covered, area), covered);
    EXPECT_GE(grid.columns, 16);
    EXPECT_LE(grid.columns, 33);

    const CellGrid panned = cells_over({17.8, -7, 118, 43}, 32);
    EXPECT_EQ(panned.side, grid.side);
    EXPECT_EQ((panned.origin.x - grid.origin.x).thousandths() % grid.side.thousandths(), 0);
}

TEST(FailureMap, GivesEachCellTheOutcomeOfATripToItsMiddle) {
    const World world = sweep_world();
    const Point start{10, 50};
    const CellGrid grid{{-10, 0}, 10, 11, 10};
    const FailureMap map = map_failures(world, start, {Router::classic, 5, 2}, grid);
    std::array<int, 3> seen{};
    for (std::size_t i = 0; i < map.outcomes.size(); ++i) {
        const Point goal = to_point(centre_of(grid.cell(i % grid.columns, i / grid.columns)));
        const Route best = shortest_route(world, start, goal, 2);
        const Route route = classic_route(world, start, goal, 5, 2);
        Outcome expected;
        if (best.status == Status::reached) {
            expected = route.status == Status::collides
                           ? Outcome{Outcome::Kind::collides}
                           : Outcome{Outcome::Kind::arrives,
                                     std::max(route.length / best.length - 1, 0.0)};
        }
        EXPECT_EQ(*map.at(goal), expected);
        ++seen.at(static_cast<std::size_t>(expected.kind));
    }
    EXPECT_THAT(seen, testing::Each(testing::Gt(0)));
    EXPECT_EQ(map.at({-10.001, 5}), nullptr);
    EXPECT_EQ(map.at({5, 100}), nullptr);
}

TEST(FailureMap, HasNoWayToGoalsOutOfRange) {
    const FailureMap map = map_failures(World(), {0, 0}, {}, {{999'990, 0}, 10, 2, 1});
    EXPECT_EQ(map.outcomes.front().kind, Outcome::Kind::arrives);
    EXPECT_EQ(map.outcomes.back().kind, Outcome::Kind::no_way);
}

TEST(FailureMap, StopsWhenAsked) {
    const std::stop_source source;
    int reports = 0;
    const Progress progress{source.get_token(), [&](double /*share*/) {
                                if (++reports == 3) {
                                    source.request_stop();
                                }
                            }};
    std::ignore = map_failures(sweep_world(), {10, 50}, {}, {{0, 0}, 10, 10, 10}, progress);
    EXPECT_EQ(reports, 3);
}

TEST(RandomTrips, FollowTheirSeedAndAreBlockedWithRoomAtBothEnds) {
    const World world = sweep_world();
    const auto trips = random_trips(world, 2, 20, 7);
    ASSERT_EQ(trips.size(), 20);
    EXPECT_EQ(trips, random_trips(world, 2, 20, 7));
    EXPECT_NE(trips, random_trips(world, 2, 20, 8));
    for (const auto [start, goal] : trips) {
        EXPECT_TRUE(world.is_free(start, 2) && world.is_free(goal, 2));
        EXPECT_FALSE(world.is_clear(start, goal, 2));
    }
}

TEST(RandomTrips, AreNoneWhereTheAgentFitsNowhere) {
    EXPECT_THAT(random_trips(sweep_world(), 60, 5, 1), testing::IsEmpty());
    EXPECT_THAT(random_trips(World(), 5, 5, 1), testing::IsEmpty());
}

TEST(HeatMap, CountsCollisionsAndLeavesOutTripsWithNoWay) {
    HeatMap map(Router::classic, {3, 4}, {2, 30});
    // Of four dots, one lands in the thin wall.
    const std::array trips{TripEnds{{40.5, 30}, {60.5, 30}}, TripEnds{{10, 10}, {30, 10}}};
    add_trips(map, sweep_world(), trips);
    EXPECT_EQ(map.trips, 2);
    EXPECT_EQ(map.at(0, 0), (Score{2, 1, 0}));
    EXPECT_EQ(map.at(0, 0).collision_share(), 0.5);
    EXPECT_EQ(map.at(0, 1).trips, 0);
    EXPECT_EQ(map.best_column(1), std::nullopt);
}

TEST(HeatMap, IsTheSameAddedInBatchesAsAtOnce) {
    const World world = sweep_world();
    const auto trips = random_trips(world, 2, 12, 1);
    HeatMap whole(Router::refined, {2, 20}, {0, 2});
    HeatMap batched = whole;
    add_trips(whole, world, trips);
    add_trips(batched, world, std::span(trips).first(5));
    add_trips(batched, world, std::span(trips).subspan(5));
    EXPECT_EQ(whole.scores, batched.scores);
    EXPECT_EQ(batched.at(1, 1).trips, 12);
}

TEST(HeatMap, MarksTheFewestDotsThatDoBest) {
    HeatMap map(Router::classic, {2, 5, 10, 20}, {5});
    map.scores = {{10, 3, 0}, {10, 1, 0.9}, {10, 1, 0.454}, {10, 1, 0.45}};
    EXPECT_EQ(map.best_column(0), 2);
}

} // namespace
} // namespace fourcorner
