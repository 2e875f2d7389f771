#include "support/brute_force.hpp"
#include "support/printers.hpp"
#include "support/random_world.hpp"
#include "support/rooms.hpp"

#include <fourcorner/analysis/check.hpp>

#include <gmock/gmock.h>

namespace fourcorner::test {
namespace {

Verdict verdict_on(const World& world, const Requirement& trip) {
    return check_trips(world, std::span(&trip, 1)).at(0);
}

TEST(Check, NamesTheDoorThatStopsTheAgent) {
    const Verdict verdict = verdict_on(divided_hall(8), {{50, 50}, {150, 50}});
    EXPECT_FALSE(verdict.ok);
    EXPECT_EQ(verdict.status, Status::unreachable);
    EXPECT_EQ(verdict.max_offset, Coord(4));
    EXPECT_EQ(verdict.gap, (Gap{8, 0, 1, {105, 100}, {105, 96}, {105, 104}}));
}

TEST(Check, BlamesTheWidestWayThroughNotTheNearest) {
    World world = divided_hall(4);
    world.move(1, {100, 102, 110, 191});
    const Verdict verdict = verdict_on(world, {{50, 100}, {150, 100}});
    EXPECT_EQ(verdict.max_offset, Coord(4.5));
    ASSERT_TRUE(verdict.gap);
    EXPECT_EQ(verdict.gap->first, 1U);
    EXPECT_EQ(verdict.gap->second, std::nullopt);
}

TEST(Check, DoesNotBlameTwoPartsOfAWallThatAThirdJoins) {
    // Past the door, the route runs along a wall whose middle part is as long as the door is wide.
    const std::vector<Rect> walls{
        {40, 0, 50, 22}, {40, 30, 50, 50}, {50, 30, 58, 50}, {58, 30, 68, 100}};
    const World world(walls, Rect{0, 0, 100, 100});
    EXPECT_EQ(verdict_on(world, {{10, 80}, {90, 80}}).gap, gap_between(world, 0, 1));
}

TEST(Check, NamesAGapThatIsAHairFromTheGoal) {
    const std::vector<Rect> specks{{0.007, 0.016, 0.008, 0.018}, {0.011, 0.011, 0.018, 0.014}};
    const World world(specks, Rect{0, 0, 0.019, 0.019});
    const Verdict verdict = verdict_on(world, {{0.016, 0.008}, {0.01, 0.016}});
    EXPECT_EQ(verdict.max_offset, Coord(0.001));
    EXPECT_EQ(verdict.gap, gap_between(world, 0, 1));
}

TEST(Check, NamesNoGapWhereTheRoomAtAnEndSetsTheLimit) {
    const Verdict verdict = verdict_on(divided_hall(40), {{7, 50}, {150, 50}});
    EXPECT_TRUE(verdict.ok);
    EXPECT_EQ(verdict.max_offset, Coord(7));
    EXPECT_EQ(verdict.gap, std::nullopt);
}

TEST(Check, AcceptsComingWithinReachOfALeverOnAWall) {
    const World world = divided_hall(8);
    EXPECT_TRUE(verdict_on(world, {.start = {50, 50}, .goal = {101, 50}, .within = 6}).ok);
    const Verdict far = verdict_on(world, {.start = {50, 50}, .goal = {101, 50}, .within = 5.999});
    EXPECT_FALSE(far.ok);
    EXPECT_EQ(far.max_offset, Coord(4.999));
    EXPECT_EQ(far.gap, std::nullopt);
}

TEST(Check, ProvesATripBlockedOnlyIfTheAgentFitsAtItsStart) {
    Requirement boss{.start = {50, 50}, .goal = {150, 50}, .expect = Expect::blocked};
    EXPECT_TRUE(verdict_on(divided_hall(8), boss).ok);
    EXPECT_FALSE(verdict_on(divided_hall(10), boss).ok);
    boss.start = {2, 50};
    EXPECT_FALSE(verdict_on(divided_hall(8), boss).ok);
}

bool twin_makes(const RandomWorld& random, const Requirement& trip, Coord offset) {
    const BruteForce twin(random.obstacles, random.bounds, offset);
    return twin.is_free(trip.start) &&
           twin.route(trip.start, trip.goal).miss <= trip.within.units() + 1e-9;
}

void expect_gap_is_real(const World& world, const Gap& gap, Coord max_offset) {
    const Rect first = world.obstacle(gap.first);
    const Rect bounds = world.bounds().value_or(Rect{});
    const std::array to_bounds{first.left - bounds.left, first.top - bounds.top,
                               bounds.right - first.right, bounds.bottom - first.bottom};
    EXPECT_TRUE(gap.second ? separation(first, world.obstacle(*gap.second)) == gap.width
                           : std::ranges::count(to_bounds, gap.width) > 0);
    EXPECT_EQ(gap.width.thousandths() / 2, max_offset.thousandths());
}

void expect_limit_is_exact(const RandomWorld& random, const Requirement& trip,
                           const Verdict& verdict) {
    const Coord most = verdict.max_offset.value_or(-0.001);
    EXPECT_TRUE(most < 0 || twin_makes(random, trip, most));
    EXPECT_TRUE(most == offset_limit || !twin_makes(random, trip, most + 0.001));
    EXPECT_EQ(verdict.made, trip.offset <= most);
    const World world = random.world();
    if (verdict.gap) {
        expect_gap_is_real(world, *verdict.gap, most);
    }
    if (trip.within == 0 && most >= 0 && most < offset_limit) {
        EXPECT_EQ(verdict.gap.has_value(), world.is_free(trip.start, most + 0.001) &&
                                               world.is_free(trip.goal, most + 0.001));
    }
}

TEST(Check, FindsTheOffsetAtWhichATripIsLastMade) {
    for (const std::uint32_t seed : seeds(60)) {
        RandomWorld random(seed);
        std::vector<Requirement> trips(4);
        for (Requirement& trip : trips) {
            trip = {random.point(), random.point(), random.offset};
        }
        trips.back().within = random.rect().width();
        const auto verdicts = check_trips(random.world(), trips);
        for (std::size_t i = 0; i < trips.size(); ++i) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", trip " << i);
            expect_limit_is_exact(random, trips[i], verdicts[i]);
            EXPECT_EQ(verdicts[i], verdict_on(random.world(), trips[i]));
        }
    }
}

TEST(Pockets, AreTheRegionsThatNoStartReaches) {
    const World world(shut_room());
    const Regions regions(world, 2);
    std::vector<Requirement> trips{{{-20, 0}, {50, 50}}};
    const auto pockets = find_pockets(world, regions, trips);
    ASSERT_EQ(pockets.size(), 1U);
    EXPECT_EQ(pockets[0].area, 5776);
    EXPECT_FALSE(pockets[0].intended);

    trips[0].expect = Expect::blocked;
    EXPECT_TRUE(find_pockets(world, regions, trips).at(0).intended);
    trips[0].start = {20, 20};
    EXPECT_THAT(find_pockets(world, regions, trips), testing::IsEmpty());
}

} // namespace
} // namespace fourcorner::test
