#include <fourcorner/analysis/check.hpp>
#include <fourcorner/analysis/slits.hpp>
#include <fourcorner/analysis/widen.hpp>

#include <support/random_world.hpp>

#include <gmock/gmock.h>

namespace fourcorner {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

World world_with(std::initializer_list<Rect> obstacles, std::optional<Rect> bounds = {}) {
    return World(std::span(obstacles.begin(), obstacles.size()), bounds);
}

TEST(Slits, AreWiderThanNothingAndNarrowerThanTheLimit) {
    const auto slits_at = [](Coord gap) {
        return find_slits(world_with({{0, 0, 10, 10}, {10 + gap, 0, 30, 10}}), 2);
    };
    EXPECT_THAT(slits_at(-1), IsEmpty());
    EXPECT_THAT(slits_at(0), IsEmpty());
    EXPECT_THAT(slits_at(0.001), SizeIs(1));
    EXPECT_THAT(slits_at(1.999), SizeIs(1));
    EXPECT_THAT(slits_at(2), IsEmpty());
}

TEST(Slits, AreFoundOnceOnEverySideAndAtCorners) {
    for (const Rect other :
         {Rect{11, 0, 20, 10}, Rect{-9, 0, -1, 10}, Rect{0, 11, 10, 20}, Rect{0, -9, 10, -1},
          Rect{11, 11, 20, 20}, Rect{-9, 11, -1, 20}, Rect{11, -9, 20, -0.5},
          Rect{10.5, -9, 20, -1}, Rect{11, 10, 20, 20}}) {
        const World world = world_with({{0, 0, 10, 10}, other});
        EXPECT_THAT(find_slits(world, 2), ElementsAre(gap_between(world, 0, 1)));
    }
}

TEST(Slits, IncludeThoseAtTheBoundsButNoneBeyondThem) {
    const World world =
        world_with({{0.5, 20, 10, 30}, {200, 0, 210, 10}, {211, 0, 220, 10}}, Rect{0, 0, 100, 100});
    EXPECT_THAT(find_slits(world, 2), ElementsAre(gaps_to_bounds(world, 0).front()));
}

TEST(Slits, AreNotWhereAThirdObstacleCoversTheSeam) {
    EXPECT_THAT(find_slits(world_with({{0, 0, 10, 10}, {11, 0, 20, 10}, {5, 0, 15, 10}}), 2),
                IsEmpty());
}

TEST(Slits, BetweenWallsOfTilesAreNotRepeatedForTheDiagonals) {
    const World world =
        world_with({{0, 0, 10, 10}, {0, 10, 10, 20}, {11, 0, 21, 10}, {11, 10, 21, 20}});
    EXPECT_THAT(find_slits(world, 2),
                ElementsAre(gap_between(world, 0, 2), gap_between(world, 1, 3)));
}

TEST(Slits, SkipRemovedObstaclesAndStopAtTheMostAskedFor) {
    World world;
    for (int i = 0; i < 10; ++i) {
        world.add(Rect::from_size(i * 11, 0, 10, 10));
    }
    world.remove(4);
    EXPECT_THAT(find_slits(world, 2), SizeIs(7));
    EXPECT_THAT(find_slits(world, 2, 3), SizeIs(3));
}

TEST(Widen, ShortensTheLongerWallOfADoor) {
    const World world = world_with({{100, 0, 110, 40}, {100, 48, 110, 200}});
    EXPECT_EQ(widen(world, gap_between(world, 0, 1), 5), (Adjustment{1, {100, 50, 110, 200}}));
}

TEST(Widen, ChangesOnlyAnObstacleThatItMay) {
    const World world = world_with({{100, 0, 110, 40}, {100, 48, 110, 200}});
    const Gap door = gap_between(world, 0, 1);
    EXPECT_EQ(widen(world, door, 5, [](ObstacleId id) { return id == 0; }),
              (Adjustment{0, {100, 0, 110, 38}}));
    EXPECT_FALSE(widen(world, door, 5, [](ObstacleId) { return false; }));
}

TEST(Widen, MovesACrateThatStandsAloneAndKeepsItsShape) {
    const World world = world_with({{0, 0, 200, 10}, {50, 18, 70, 38}, {200, 0, 210, 100}});
    EXPECT_EQ(widen(world, gap_between(world, 0, 1), 5), (Adjustment{1, {50, 20, 70, 40}}));
}

TEST(Widen, CutsACrateBackRatherThanPinchTheWayBehindIt) {
    const World world = world_with({{20, 8, 40, 28}}, Rect{0, 0, 100, 38});
    EXPECT_EQ(widen(world, gaps_to_bounds(world, 0)[1], 5), (Adjustment{0, {20, 10, 40, 28}}));
}

TEST(Widen, MovesAWallThatIsTooThinToCut) {
    const World world = world_with({{4, 0, 5, 100}}, Rect{0, 0, 100, 100});
    EXPECT_EQ(widen(world, gaps_to_bounds(world, 0)[0], 5), (Adjustment{0, {10, 0, 11, 100}}));
}

TEST(Widen, LeavesAGapThatIsWideEnough) {
    const World world = world_with({{0, 0, 10, 10}, {20, 0, 30, 10}});
    EXPECT_EQ(widen(world, gap_between(world, 0, 1), 5), std::nullopt);
}

TEST(Widen, MakesEveryBlamedGapExactlyAsWideAsTheAgent) {
    int widened = 0;
    for (const auto seed : test::seeds(150)) {
        SCOPED_TRACE(seed);
        test::RandomWorld random(seed);
        World world = random.world();
        const Requirement trip{random.point(), random.point(), 0};
        const Verdict verdict = check_trips(world, std::span(&trip, 1)).front();
        if (!verdict.gap) {
            continue;
        }
        const Gap gap = *verdict.gap;
        const Coord offset = *verdict.max_offset + Coord::from_thousandths(1 + random.below(5));
        const auto adjustment = widen(world, gap, offset);
        ASSERT_TRUE(adjustment);
        const auto side = gap.second ? 0 : [&] {
            const auto sides = gaps_to_bounds(world, gap.first);
            return static_cast<std::size_t>(std::ranges::find(sides, gap) - sides.begin());
        }();
        world.move(adjustment->obstacle, adjustment->rect);
        const Gap after = gap.second ? gap_between(world, gap.first, *gap.second)
                                     : gaps_to_bounds(world, gap.first).at(side);
        EXPECT_EQ(after.width, offset + offset);
        ++widened;
    }
    EXPECT_GE(widened, 3);
}

} // namespace
} // namespace fourcorner
