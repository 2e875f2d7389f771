#include "support/printers.hpp"
#include "support/random_world.hpp"
#include "support/rooms.hpp"

#include <fourcorner/route/classic.hpp>
#include <fourcorner/route/pathfinder.hpp>
#include <fourcorner/route/refined.hpp>
#include <fourcorner/route/shortest.hpp>

#include <gmock/gmock.h>

namespace fourcorner::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

TEST(Classic, WalksThroughAWallThatFallsBetweenDots) {
    const World world(std::array{Rect{0, 50, 5, 60}, Rect{51, -20, 52, 20}});
    const Route route = classic_route(world, {0, 0}, {100, 0}, 10, 5);
    EXPECT_EQ(route.status, Status::collides);
    EXPECT_THAT(route.collisions, ElementsAre(Collision{0, 1}));
    EXPECT_THAT(route.obstacles_hit, IsEmpty());
}

TEST(Classic, DoesNotRoundItsDots) {
    // Dot 1 is at x 0.33333…, which rounding would put on the obstacle's edge.
    const World world(std::array{Rect{0.2, -1, 0.333, 1}});
    EXPECT_EQ(classic_route(world, {0, 0}, {1, 0}, 3, 0).dots[1].obstacle, std::nullopt);
}

TEST(Classic, TakesAMovedDotThroughTheLaterObstaclesOnly) {
    const Rect first{40, -5, 60, 20};
    const Rect beside_its_corner{30, -20, 38, -8};
    const Route later =
        classic_route(World(std::array{first, beside_its_corner}), {0, 0}, {90, 0}, 2, 5);
    EXPECT_THAT(later.obstacles_hit, ElementsAre(0, 1));
    EXPECT_EQ(later.dots[1].adjusted, (Position{43, -3}));
    const Route earlier =
        classic_route(World(std::array{beside_its_corner, first}), {0, 0}, {90, 0}, 2, 5);
    EXPECT_EQ(earlier.dots[1].adjusted, (Position{35, -10}));
}

TEST(Refined, PassesAnObstacleOnTheSideThatItsDotsChose) {
    // The dots are above the first obstacle's centre, but the second makes that the long way.
    const World world(std::array{Rect{40, -10, 60, 30}, Rect{45, -45, 55, -10}});
    EXPECT_THAT(refined_route(world, {0, 0}, {100, 0}, 50, 1).waypoints,
                Contains(Position{44, -46}));
    EXPECT_THAT(shortest_route(world, {0, 0}, {100, 0}, 1).waypoints, Contains(Position{39, 31}));
}

TEST(Refined, CatchesAWallThatFallsBetweenDots) {
    const World world(std::array{Rect{51, -10, 52, 20}});
    EXPECT_THAT(
        refined_route(world, {0, 0}, {100, 0}, 10, 5).waypoints,
        ElementsAre(Position{0, 0}, Position{46, -15}, Position{57, -15}, Position{100, 0}));
}

TEST(Refined, DropsADotThatLandsInAShutRoom) {
    auto obstacles = shut_room();
    obstacles.push_back({40, 40, 60, 60});
    const World world(obstacles);
    Trace trace;
    const Route route = Pathfinder(world).route({-50, 45}, {150, 45}, {}, {.trace = &trace});
    EXPECT_EQ(route.status, Status::reached);
    EXPECT_THAT(trace.events, Contains(Field(&Event::kind, Event::Kind::drop_cut_off)));
}

TEST(Refined, LeavesNoShortcutInSight) {
    for (const std::uint32_t seed : seeds(200)) {
        RandomWorld random(seed, 40);
        const World world = random.world();
        const std::array ends{random.point(), random.point()};
        const Route route = refined_route(world, ends[0], ends[1], 30, random.offset);
        const auto& way = route.waypoints;
        for (std::size_t from = route.stepped_out ? 1 : 0; from < way.size(); ++from) {
            for (std::size_t to = from + 2; to < way.size(); ++to) {
                ASSERT_FALSE(world.is_clear(to_point(way[from]), to_point(way[to]), random.offset))
                    << seed;
            }
        }
    }
}

TEST(Shortest, StopsAtTheNearestPointOutsideAShutRoom) {
    const Route route = shortest_route(World(shut_room()), {-50, 50}, {70, 50}, 5);
    EXPECT_EQ(route.status, Status::unreachable);
    EXPECT_EQ(route.waypoints.back(), (Position{105, 50}));
    EXPECT_EQ(route.miss, 35);
}

TEST(Shortest, StepsOutOfAMarginAndCountsTheStep) {
    const Route route = shortest_route(World(shut_room()), {-2, 50}, {-5, 0}, 5);
    EXPECT_TRUE(route.stepped_out);
    EXPECT_THAT(route.waypoints, ElementsAre(Position{-2, 50}, Position{-5, 50}, Position{-5, 0}));
    EXPECT_EQ(route.length, 53);
}

TEST(Shortest, DoesNotStepOutThroughAWall) {
    const Route route = shortest_route(World(shut_room()), {50, 50}, {-90, 0}, 41);
    EXPECT_EQ(route.status, Status::start_blocked);
    EXPECT_THAT(route.waypoints, IsEmpty());
}

TEST(Pathfinder, NoticesThatItsWorldWasReplaced) {
    World world = divided_hall(20);
    Pathfinder pathfinder(world);
    EXPECT_EQ(pathfinder.route({20, 20}, {180, 20}).status, Status::reached);
    world = divided_hall(8);
    EXPECT_EQ(pathfinder.route({20, 20}, {180, 20}).status, Status::unreachable);
    world = divided_hall(10);
    EXPECT_EQ(pathfinder.route({20, 20}, {180, 20}).status, Status::reached);
}

TEST(Pathfinder, AnswersRightlyAfterAQueryThatWasStopped) {
    std::vector<Rect> obstacles = shut_room();
    for (int i = 0; i < 3000; ++i) {
        obstacles.push_back(Rect::from_size(200 + i * 3, i % 7, 1, 1));
    }
    const World world(obstacles);
    const RouteOptions options{Router::shortest, 50, 0.1};
    const std::stop_source source;
    source.request_stop();
    Pathfinder pathfinder(world);
    std::ignore = pathfinder.route({50, 50}, {300, 50}, options, {.stop = source.get_token()});
    EXPECT_EQ(pathfinder.route({50, 50}, {300, 50}, options).waypoints.back(),
              (Position{89.9, 50}));
}

TEST(Pathfinder, RefusesOptionsOutOfRange) {
    const World world;
    Pathfinder pathfinder(world);
    EXPECT_THROW(std::ignore = pathfinder.route({}, {}, {.dots = 1}), std::invalid_argument);
    EXPECT_THROW(std::ignore = pathfinder.route({}, {}, {.dots = 10'001}), std::invalid_argument);
    EXPECT_THROW(std::ignore = pathfinder.route({}, {}, {.offset = 10'001}), std::invalid_argument);
    EXPECT_THROW(std::ignore = pathfinder.route({}, {2e6, 0}), std::invalid_argument);
}

} // namespace
} // namespace fourcorner::test
