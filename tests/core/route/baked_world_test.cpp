#include "support/baking.hpp"
#include "support/brute_force.hpp"
#include "support/printers.hpp"
#include "support/random_world.hpp"
#include "support/rooms.hpp"

#include <fourcorner/route/detail/bake/bake_file.hpp>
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

void expect_lengths_of_search(const BakedWorld& world, RandomWorld& random, std::uint32_t seed) {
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

/// The public class takes no budget, so the bake gets there as bytes.
BakedWorld as_public(const detail::Bake& bake, Coord offset) {
    return BakedWorld::load(write_bake(bake), bake.world, offset).value();
}

TEST(BakedWorld, GivesTheLengthsOfTheSearchOnManyTrips) {
    for (const std::uint32_t seed : seeds(20)) {
        RandomWorld random(seed, 40);
        expect_lengths_of_search(BakedWorld(random.world(), random.offset), random, seed);
    }
}

TEST(BakedWorld, GivesTheSameLengthsWithRoomForFewCellsOrNone) {
    std::size_t shrunk = 0;
    for (const std::uint32_t seed : seeds(6)) {
        RandomWorld random(seed, 40);
        detail::Bake full(random.world(), random.offset, {});
        full.prepare({});
        detail::Bake lean(random.world(), random.offset, {});
        const std::size_t room = 2 * full.labels->bytes() + (seed % 3) * full.cells.bytes() / 4;
        lean.prepare({}, {.label_bytes = room});
        shrunk += lean.labels && lean.cells.bytes() < full.cells.bytes() ? 1U : 0U;
        expect_lengths_of_search(as_public(lean, random.offset), random, seed);
    }
    EXPECT_GE(shrunk, 3U);
}

TEST(BakedWorld, GivesTheSameLengthsFromPivotsWhereNoLabelsFit) {
    for (const std::uint32_t seed : seeds(12)) {
        RandomWorld random(seed, 60);
        detail::Bake bake(random.world(), random.offset, {});
        bake.prepare({}, budget_for_pivots);
        ASSERT_EQ(bake.pivots.has_value(), bake.corners.size() > 0) << seed;
        expect_lengths_of_search(as_public(bake, random.offset), random, seed);
    }
}

TEST(BakedWorld, IsNotPreparedWhereNothingFits) {
    detail::Bake bake(divided_hall(8), 2, {});
    bake.prepare({}, {.label_bytes = 0, .pivot_bytes = 0});
    const BakedWorld baked = as_public(bake, 2);
    EXPECT_FALSE(baked.is_prepared());
    EXPECT_EQ(Pathfinder(baked).route({20, 20}, {180, 20}, {Router::shortest, 50, 2}).status,
              Status::reached);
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
