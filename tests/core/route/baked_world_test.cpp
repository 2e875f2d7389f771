#include "support/brute_force.hpp"
#include "support/printers.hpp"
#include "support/random_world.hpp"
#include "support/rooms.hpp"

#include <fourcorner/route/pathfinder.hpp>

#include <gtest/gtest.h>

namespace fourcorner::test {
namespace {

TEST(BakedWorld, AgreesWithBruteForce) {
    for (const std::uint32_t seed : seeds(20)) {
        RandomWorld random(seed);
        const BruteForce twin(random.obstacles, random.bounds, random.offset);
        Pathfinder baked(BakedWorld(random.world(), random.offset));
        for (int i = 0; i < 8; ++i) {
            const Point start = random.point();
            const Point goal = random.point();
            const Route route = baked.route(start, goal, {Router::shortest, 50, random.offset});
            ASSERT_EQ(twin.fault_in(route, Router::shortest, start, goal), "")
                << seed << start << goal;
        }
    }
}

TEST(BakedWorld, GivesTheLengthsOfTheSearchOnManyTrips) {
    for (const std::uint32_t seed : seeds(20)) {
        RandomWorld random(seed, 40);
        const BakedWorld world(random.world(), random.offset);
        ASSERT_TRUE(world.is_prepared());
        Pathfinder baked(world);
        Pathfinder plain(world.world());
        const RouteOptions options{Router::shortest, 50, random.offset};
        for (int i = 0; i < 200; ++i) {
            const Point start = random.point();
            const Point goal = random.point();
            const Route route = baked.route(start, goal, options);
            const Route expected = plain.route(start, goal, options);
            ASSERT_EQ(route.status, expected.status) << seed << start << goal;
            ASSERT_NEAR(route.length, expected.length, 1e-6) << seed << start << goal;
        }
    }
}

TEST(BakedWorld, StillServesOtherOffsetsAndRouters) {
    Pathfinder baked(BakedWorld(divided_hall(8), 2));
    EXPECT_EQ(baked.route({20, 20}, {180, 20}, {Router::shortest, 50, 5}).status,
              Status::unreachable);
    EXPECT_EQ(baked.route({20, 20}, {180, 20}, {Router::refined, 50, 2}).dots.size(), 50U);
}

TEST(BakedWorld, ReportsProgressThatNeverGoesBack) {
    std::vector<double> shares;
    const BakedWorld baked(World(shut_room()), 1,
                           {.report = [&](double share) { shares.push_back(share); }});
    ASSERT_GT(shares.size(), 2U);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.back(), 1);
}

TEST(BakedWorld, RoutesRightlyThoughItsBakeWasStopped) {
    const std::stop_source source;
    source.request_stop();
    const BakedWorld baked(divided_hall(8), 2, {source.get_token()});
    EXPECT_FALSE(baked.is_prepared());
    EXPECT_EQ(Pathfinder(baked).route({20, 20}, {180, 20}, {Router::shortest, 50, 2}).status,
              Status::reached);
}

} // namespace
} // namespace fourcorner::test
