#include "support/brute_force.hpp"
#include "support/printers.hpp"
#include "support/random_world.hpp"

#include <gmock/gmock.h>

namespace fourcorner::test {
namespace {

using testing::ElementsAre;

TEST(World, LetsTheAgentTouchAnObstacleButNotOverlapIt) {
    const World world(std::array{Rect{0, 0, 10, 10}});
    EXPECT_TRUE(world.is_free({15, 5}, 5));
    EXPECT_FALSE(world.is_free({14.999, 5}, 5));
    EXPECT_TRUE(world.is_clear({15, -50}, {15, 50}, 5));
    EXPECT_FALSE(world.is_clear({14.999, -50}, {15, 50}, 5));
}

TEST(World, OpensAGapThatFitsExactly) {
    const World world(std::array{Rect{0, 0, 10, 10}, Rect{20, 0, 30, 10}});
    EXPECT_TRUE(world.is_clear({15, -50}, {15, 50}, 5));
    EXPECT_FALSE(world.is_clear({15, -50}, {15, 50}, 5.001));
}

TEST(World, ClosesASeamAtOffsetZero) {
    const World world(std::array{Rect::from_size(0.7, 0, 0.1, 9), Rect::from_size(0.8, 0, 1, 9)});
    EXPECT_FALSE(world.is_clear({0.8, -1}, {0.8, 10}, 0));
    EXPECT_FALSE(world.is_free({0.8, 5}, 0));
    EXPECT_TRUE(world.is_clear({0.7, -1}, {0.7, 10}, 0));
}

TEST(World, ClosesADiagonalPinchAtOffsetZero) {
    const World world(std::array{Rect{0, 0, 10, 10}, Rect{10, 10, 20, 20}});
    EXPECT_FALSE(world.is_clear({0, 20}, {20, 0}, 0));
    EXPECT_FALSE(world.is_clear({10, 5}, {10, 15}, 0));
    EXPECT_TRUE(world.is_clear({0, 20}, {10, 10}, 0));
}

TEST(World, ClosesTheSeamBetweenAnObstacleAndTheBounds) {
    const World world(std::array{Rect{40, 0, 60, 50}}, Rect{0, 0, 100, 100});
    EXPECT_FALSE(world.is_clear({0, 0}, {100, 0}, 0));
    EXPECT_TRUE(world.is_clear({0, 100}, {100, 100}, 0));
    EXPECT_FALSE(world.is_free({4, 80}, 5));
}

TEST(World, KeepsIdsThroughEdits) {
    World world(std::array{Rect{0, 0, 1, 1}, Rect{2, 0, 3, 1}});
    world.remove(0);
    EXPECT_EQ(world.add({4, 0, 5, 1}), 2U);
    world.move(1, {6, 0, 7, 1});
    EXPECT_THAT(world.touching({0, 0, 9, 9}), ElementsAre(1, 2));
    world.restore(0, {8, 0, 9, 1});
    EXPECT_THAT(world.touching({7, 0, 9, 9}), ElementsAre(0, 1));
    EXPECT_EQ(world.extent(), (Rect{4, 0, 9, 1}));
}

TEST(World, RefusesWhatItCannotHoldExactly) {
    World world(std::array{Rect{0, 0, 1, 1}});
    EXPECT_THROW(world.add({0, 0, 0, 1}), std::invalid_argument);
    EXPECT_THROW(world.add({0, 0, 1'000'000.001, 1}), std::invalid_argument);
    EXPECT_THROW(world.move(0, {0, 0, std::nan(""), 1}), std::invalid_argument);
    EXPECT_THROW(world.remove(1), std::invalid_argument);
    EXPECT_THROW(world.restore(0, {0, 0, 1, 1}), std::invalid_argument);
    EXPECT_THROW(std::ignore = world.is_free({2e6, 0}, 0), std::invalid_argument);
    EXPECT_THROW(std::ignore = world.is_free({0, 0}, -1), std::invalid_argument);
    EXPECT_EQ(world.obstacle(0), (Rect{0, 0, 1, 1}));
}

TEST(World, MergesWhatIsTooSmallToSee) {
    World world;
    for (int i = 0; i < 1000; ++i) {
        world.add(Rect::from_size(i % 40 * 2, std::floor(i / 40.0) * 2, 1, 1));
    }
    const Rect all{0, 0, 100, 100};
    const Overview far = world.overview(all, 30);
    EXPECT_LT(far.obstacles.size() + far.clusters.size(), 200U);
    for (const ObstacleId id : world.touching(all)) {
        EXPECT_TRUE(std::ranges::count(far.obstacles, id) == 1 ||
                    std::ranges::any_of(far.clusters, [&](const Rect& cluster) {
                        return enclosing(cluster, world.obstacle(id)) == cluster;
                    }));
    }
}

TEST(World, FindsEveryObstacleAsItGrowsAndEmpties) {
    RandomWorld random(1);
    World world;
    std::vector<ObstacleId> ids;
    const auto expect_all_found = [&] {
        const Rect area = random.rect();
        std::vector<ObstacleId> expected;
        std::ranges::copy_if(ids, std::back_inserter(expected), [&](ObstacleId id) {
            return separation(world.obstacle(id), area) <= 0;
        });
        ASSERT_EQ(world.touching(area), expected);
    };
    while (ids.size() < 300) {
        ids.push_back(world.add(random.rect()));
        expect_all_found();
    }
    while (!ids.empty()) {
        const auto id = ids.begin() + random.below(std::ssize(ids));
        world.remove(*id);
        ids.erase(id);
        expect_all_found();
    }
    EXPECT_EQ(world.extent(), std::nullopt);
}

TEST(World, AgreesWithBruteForceOnWhatIsFreeAndClear) {
    for (const std::uint32_t seed : seeds(200)) {
        RandomWorld random(seed);
        const World world = random.world();
        const BruteForce twin(random.obstacles, random.bounds, random.offset);
        for (int i = 0; i < 20; ++i) {
            const Point from = random.point();
            Point to = random.point();
            to.x = i % 4 == 0 ? from.x : to.x;
            to.y = i % 4 == 1 ? from.y : to.y;
            ASSERT_EQ(world.is_free(from, random.offset), twin.is_free(from)) << seed << from;
            ASSERT_EQ(world.is_clear(from, to, random.offset), twin.is_clear(from, to))
                << seed << from << to;
        }
    }
}

} // namespace
} // namespace fourcorner::test
