#include "support/brute_force.hpp"
#include "support/printers.hpp"
#include "support/random_world.hpp"

#include <fourcorner/geometry/detail/vectorised.hpp>
#include <fourcorner/route/pathfinder.hpp>
#include <fourcorner/route/shortest.hpp>

#include <gmock/gmock.h>

#include <future>
#include <utility>

namespace fourcorner::test {
namespace {

void expect_agreement_with_brute_force(Router router) {
    for (const std::uint32_t seed : seeds(100)) {
        RandomWorld random(seed);
        const World world = random.world();
        const BruteForce twin(random.obstacles, random.bounds, random.offset);
        Pathfinder pathfinder(world);
        for (int i = 0; i < 4; ++i) {
            const Point start = random.point();
            const Point goal = random.point();
            const int dots = min_dots + static_cast<int>(random.below(60));
            const Route route = pathfinder.route(start, goal, {router, dots, random.offset});
            ASSERT_EQ(twin.fault_in(route, router, start, goal), "") << seed << start << goal;
        }
    }
}

TEST(Shortest, AgreesWithBruteForce) {
    expect_agreement_with_brute_force(Router::shortest);
}

TEST(Refined, IsLegalAndEndsWhereBruteForceDoes) {
    expect_agreement_with_brute_force(Router::refined);
}

/// Expects the shortest length to be the same once `change` has been at a world and a trip.
template <class Change>
void expect_length_survives(const Change& change) {
    int compared = 0;
    for (const std::uint32_t seed : seeds(200)) {
        RandomWorld random(seed, 40);
        std::array ends{random.point(), random.point()};
        const Route before = shortest_route(random.world(), ends[0], ends[1], random.offset);
        if (before.status != Status::reached || before.stepped_out) {
            continue;
        }
        change(random, ends);
        const Route after = shortest_route(random.world(), ends[0], ends[1], random.offset);
        ASSERT_EQ(after.status, Status::reached) << seed;
        ASSERT_NEAR(after.length, before.length, 1e-6) << seed;
        ++compared;
    }
    EXPECT_GT(compared, 20);
}

template <class Move>
void expect_length_survives_moving(const Move& move) {
    const auto move_rect = [&](Rect& rect) {
        const Point a = move(Point{rect.left, rect.top});
        const Point b = move(Point{rect.right, rect.bottom});
        rect = enclosing({a.x, a.y, a.x, a.y}, {b.x, b.y, b.x, b.y});
    };
    expect_length_survives([&](RandomWorld& random, std::array<Point, 2>& ends) {
        std::ranges::for_each(random.obstacles, move_rect);
        if (random.bounds) {
            move_rect(*random.bounds);
        }
        ends = {move(ends[0]), move(ends[1])};
    });
}

TEST(Shortest, LengthSurvivesMirroring) {
    expect_length_survives_moving([](Point point) { return Point{-point.x, point.y}; });
    expect_length_survives_moving([](Point point) { return Point{point.y, point.x}; });
}

TEST(Shortest, LengthSurvivesShifting) {
    expect_length_survives_moving([](Point point) {
        return Point{point.x + 1234.567, point.y - 0.001};
    });
}

TEST(Shortest, LengthSurvivesReordering) {
    expect_length_survives([](RandomWorld& random, auto& /*ends*/) {
        std::ranges::shuffle(random.obstacles, std::mt19937(1));
    });
}

TEST(Shortest, LengthSurvivesCuttingObstaclesInTwo) {
    expect_length_survives([](RandomWorld& random, auto& /*ends*/) {
        for (std::size_t i = random.obstacles.size(); i-- > 0;) {
            const Rect whole = random.obstacles[i];
            const Coord cut = centre_of(whole).x;
            if (whole.left < cut && cut < whole.right) {
                random.obstacles[i].right = cut;
                random.obstacles.push_back({cut, whole.top, whole.right, whole.bottom});
            }
        }
    });
}

void edit_at_random(World& world, RandomWorld& random) {
    const auto id = static_cast<ObstacleId>(random.below(world.next_id() + 1));
    if (random.below(20) == 0) {
        world.set_bounds(world.bounds() ? std::nullopt : random.bounds);
    } else if (!world.has(id)) {
        world.restore(id, random.rect());
    } else if (random.below(3) == 0) {
        world.remove(id);
    } else {
        world.move(id, random.rect());
    }
}

/// Built in one go, with the same ids.
World rebuilt(const World& world) {
    std::vector<Rect> obstacles(world.next_id(), Rect{0, 0, 1, 1});
    for (ObstacleId id = 0; id < world.next_id(); ++id) {
        obstacles[id] = world.has(id) ? world.obstacle(id) : obstacles[id];
    }
    World fresh(obstacles, world.bounds());
    for (ObstacleId id = 0; id < world.next_id(); ++id) {
        if (!world.has(id)) {
            fresh.remove(id);
        }
    }
    return fresh;
}

TEST(Pathfinder, AnswersAfterEditsAsAFreshOneDoes) {
    for (const std::uint32_t seed : seeds(30)) {
        RandomWorld random(seed, 40);
        World world = random.world();
        Pathfinder pathfinder(world);
        for (int step = 0; step < 30; ++step) {
            edit_at_random(world, random);
            const World fresh = rebuilt(world);
            const Point start = random.point();
            const Point goal = random.point();
            for (const Router router : all_routers) {
                const RouteOptions options{router, 20, random.offset};
                ASSERT_EQ(pathfinder.route(start, goal, options),
                          Pathfinder(fresh).route(start, goal, options))
                    << seed << ' ' << step << ' ' << name_of(router);
            }
        }
    }
}

// Many trips between the edits, so that it has learned which links lead into dead ends.
TEST(Pathfinder, AnswersAndTracesAfterManyTripsAsAFreshOneDoes) {
    for (const std::uint32_t seed : seeds(12)) {
        RandomWorld random(seed, 60);
        World world = random.world();
        Pathfinder pathfinder(world);
        const RouteOptions options{Router::shortest, 50, random.offset};
        for (int step = 1; step <= 200; ++step) {
            if (step % 40 == 0) {
                edit_at_random(world, random);
            }
            const std::array ends{random.point(), random.point()};
            Trace fresh;
            Trace learned;
            const Route route = Pathfinder(world).route(ends[0], ends[1], options, {&fresh});
            ASSERT_EQ(pathfinder.route(ends[0], ends[1], options), route) << seed << ' ' << step;
            ASSERT_EQ(pathfinder.route(ends[0], ends[1], options, {&learned}), route);
            ASSERT_EQ(learned.events.size(), fresh.events.size()) << seed << ' ' << step;
        }
    }
}

TEST(Pathfinder, GoesThroughWhatWasADeadEndOnceItIsOpened) {
    // Baffles hide the far end of a corridor, where a door shuts off the room with the goal.
    const std::vector<Rect> walls{
        {20, 0, 22, 15}, {40, 5, 42, 20}, {60, 0, 62, 15}, {80, 5, 82, 20}, {100, 0, 102, 20}};
    World world(walls, Rect{0, 0, 200, 20});
    Pathfinder pathfinder(world);
    const RouteOptions options{.router = Router::shortest, .offset = 1};
    for (int i = 0; i < 10; ++i) {
        ASSERT_EQ(pathfinder.route({5, 5}, {90, 18}, options).status, Status::reached);
    }
    world.remove(4);
    EXPECT_EQ(pathfinder.route({5, 5}, {190, 18}, options),
              shortest_route(world, {5, 5}, {190, 18}, 1));
}

TEST(Pathfinder, KeepsToOneOfTwoEqualRoutesWhereGapsFitExactly) {
    const std::vector<Rect> tiles{
        {10, 10, 20, 20}, {10, 30, 20, 40}, {10, 40, 20, 50}, {30, 10, 40, 20}, {40, 30, 50, 40}};
    const World world(tiles, Rect{0, 0, 50, 50});
    const Route first = shortest_route(world, {45, 5}, {5, 45}, 5);
    ASSERT_EQ(first.length, 80);
    Pathfinder pathfinder(world);
    for (int i = 0; i < 10; ++i) {
        ASSERT_EQ(pathfinder.route({45, 5}, {5, 45}, {Router::shortest, 50, 5}), first) << i;
    }
}

TEST(Pathfinder, AnswersAlikeOnManyThreads) {
    const World world = RandomWorld(3, 60).world();
    const auto route_many = [&] {
        RandomWorld random(3);
        Pathfinder pathfinder(world);
        std::vector<Route> routes(50);
        for (Route& route : routes) {
            const std::array ends{random.point(), random.point()};
            pathfinder.route_into(route, ends[0], ends[1], {Router::shortest, 50, random.offset});
        }
        return routes;
    };
    auto first = std::async(std::launch::async, route_many);
    auto second = std::async(std::launch::async, route_many);
    const auto routes = route_many();
    EXPECT_EQ(first.get(), routes);
    EXPECT_EQ(second.get(), routes);
}

TEST(Pathfinder, AnswersAlikeWithoutWideVectors) {
    if (!detail::use_avx2) {
        GTEST_SKIP() << "This processor takes only the plain path.";
    }
    for (const std::uint32_t seed : seeds(20)) {
        RandomWorld random(seed, 60);
        const Point start = random.point();
        const Point goal = random.point();
        const auto route_by = [&](bool use_avx2) {
            detail::use_avx2 = use_avx2;
            const BakedWorld baked(random.world(), random.offset);
            const RouteOptions options{Router::shortest, 50, random.offset};
            return std::pair{Pathfinder(baked.world()).route(start, goal, options),
                             Pathfinder(baked).route(start, goal, options)};
        };
        const auto plain = route_by(false);
        ASSERT_EQ(route_by(true), plain) << seed;
    }
}

TEST(Trace, NeverChangesAnAnswerAndReplaysToIt) {
    for (const std::uint32_t seed : seeds(100)) {
        RandomWorld random(seed);
        const World world = random.world();
        const Point start = random.point();
        const Point goal = random.point();
        for (const Router router : all_routers) {
            const RouteOptions options{router, 20, random.offset};
            Trace trace;
            const Route route = Pathfinder(world).route(start, goal, options, {.trace = &trace});
            ASSERT_EQ(route, Pathfinder(world).route(start, goal, options)) << seed;
            const Replay end = replay(trace, trace.events.size());
            ASSERT_EQ(end.path, route.waypoints) << seed;
            ASSERT_EQ(end.dots, route.dots) << seed;
            ASSERT_TRUE(std::ranges::is_sorted(trace.events, {}, stage_of)) << seed;
        }
    }
}

} // namespace
} // namespace fourcorner::test
