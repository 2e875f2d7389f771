#include "support/printers.hpp"
#include "support/random_world.hpp"
#include "support/rooms.hpp"

#include <fourcorner/route/pathfinder.hpp>
#include <fourcorner/world/regions.hpp>

#include <gmock/gmock.h>

namespace fourcorner::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

TEST(Regions, MeasureAShutRoomAndTheEndlessOutside) {
    const Regions regions(World(shut_room()), 2);
    ASSERT_THAT(regions.all(), SizeIs(2));
    const Region& room = regions.all()[regions.at({20, 20}).at(0)];
    EXPECT_EQ(room.area, 76 * 76);
    EXPECT_EQ(room.at, (Point{50, 50}));
    EXPECT_TRUE(std::isinf(regions.all()[regions.at({-20, 20}).at(0)].area));
    EXPECT_THAT(regions.at({11, 50}), IsEmpty());
}

TEST(Regions, AreJoinedByADoorThatFitsExactly) {
    const World world = divided_hall(8);
    EXPECT_THAT(Regions(world, 4).all(), SizeIs(1));
    EXPECT_THAT(Regions(world, 4.001).all(), SizeIs(2));
}

TEST(Regions, MeetInAPinchWithoutJoining) {
    const World world(std::array{Rect{0, 0, 5, 5}, Rect{5, 5, 10, 10}}, Rect{0, 0, 10, 10});
    EXPECT_THAT(Regions(world, 0).at({5, 5}), ElementsAre(0, 1));
}

TEST(Regions, GiveEveryNearestPoint) {
    const Regions regions(World(shut_room()), 0);
    EXPECT_THAT(regions.nearest({50, 50}, regions.at({-5, -5})),
                ElementsAre(Point{0, 50}, Point{50, 0}, Point{50, 100}, Point{100, 50}));
}

TEST(Regions, AgreeWithTheRouterOnRandomPoints) {
    for (const std::uint32_t seed : seeds(100)) {
        RandomWorld random(seed, 40);
        const World world = random.world();
        const Regions regions(world, random.offset);
        for (int i = 0; i < 10; ++i) {
            const Point start = random.point();
            const Point goal = random.point();
            const auto here = regions.at(start);
            const Route route =
                Pathfinder(world).route(start, goal, {Router::shortest, 50, random.offset});
            ASSERT_EQ(!here.empty(), world.is_free(start, random.offset)) << seed << start;
            ASSERT_EQ(std::ranges::find_first_of(here, regions.at(goal)) != here.end(),
                      route.status == Status::reached && !route.stepped_out)
                << seed << start << goal;
        }
    }
}

} // namespace
} // namespace fourcorner::test
