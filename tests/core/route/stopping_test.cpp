#include "support/printers.hpp"
#include "support/random_world.hpp"

#include <fourcorner/fourcorner.hpp>
#include <fourcorner/route/detail/navigator.hpp>
#include <fourcorner/route/detail/tighten.hpp>
#include <fourcorner/world/detail/nearest.hpp>

#include <gmock/gmock.h>

#include <future>
#include <thread>

// Work is measured by what it leaves behind (events, cached bytes, reports), never by the clock.

namespace fourcorner::test {
namespace {

/// A diagonal corridor of tiles, in which every corner sees hundreds of others.
World staircase(int steps) {
    std::vector<Rect> tiles;
    for (int i = 0; i < steps; ++i) {
        tiles.push_back(Rect::from_size(i * 8, i * 8, 8, 8));
        tiles.push_back(Rect::from_size(i * 8 + 64, i * 8, 8, 8));
    }
    return World(tiles);
}

/// From inside the corridor of `staircase(steps)` to behind its wall.
Requirement round_the_stairs(int steps) {
    return {{36, 4}, {steps * 8 - 60, steps * 8}, 2};
}

std::stop_token stopped_token() {
    const std::stop_source source;
    source.request_stop();
    return source.get_token();
}

/// Runs `work(progress)` again and again, stopping it at its first report, its second, its fourth
/// and so on. No more than `grace` reports may follow the stop.
template <class Work>
void expect_stops_at_each_stage(const Work& work, int grace) {
    int all = 0;
    work(Progress{.report = [&](double /*share*/) { ++all; }});
    ASSERT_GT(all, 2 * grace + 1);
    for (int last = 1; last < all; last *= 2) {
        const std::stop_source source;
        int reports = 0;
        work(Progress{source.get_token(), [&](double /*share*/) {
                          if (++reports == last) {
                              source.request_stop();
                          }
                      }});
        EXPECT_LE(reports, last + grace);
    }
}

TEST(Stopping, NoRouterRecordsOrCachesAnythingOnceStopped) {
    const World world = staircase(200);
    const Requirement trip = round_the_stairs(200);
    for (const Router router : all_routers) {
        const RouteOptions options{router, 50, trip.offset};
        Pathfinder idle(world);
        std::ignore = idle.route(trip.start, trip.start, options);

        Pathfinder pathfinder(world);
        Trace trace;
        const Route route =
            pathfinder.route(trip.start, trip.goal, options, {&trace, stopped_token()});
        EXPECT_NE(route.status, Status::reached);
        EXPECT_LE(trace.events.size(), 1U) << "only the laying of the dots";
        EXPECT_LE(pathfinder.bytes(), idle.bytes());
    }
}

TEST(Stopping, ASearchSettlesNoMoreCornersThoughAllIsCached) {
    const World world = staircase(50);
    const detail::Leg leg{detail::to_vec(round_the_stairs(50).start),
                          detail::to_vec(round_the_stairs(50).goal)};
    const std::stop_source source;
    detail::VisibilityGraph graph(detail::Space(world, {{2000, 2000}}, source.get_token()));
    const detail::Pivots pivots;
    detail::Search search;
    Trace trace;
    for (int round = 0; round < 4; ++round) {
        detail::Recorder recorder(&trace);
        search.begin(graph, pivots, leg, false);
        ASSERT_EQ(search.advance(graph, 1000, recorder), detail::SearchState::found);
    }
    detail::Recorder unrecorded;
    search.begin(graph, pivots, leg, false);
    ASSERT_EQ(search.advance(graph, 1, unrecorded), detail::SearchState::running);
    source.request_stop();
    EXPECT_THROW(std::ignore = search.advance(graph, 1, unrecorded), detail::Stopped);
}

TEST(Stopping, EachLongStepOfAQueryGivesUp) {
    const World world = staircase(50);
    const detail::Space space(world, {{2000, 2000}}, stopped_token());
    detail::Recorder recorder;
    detail::Path path{{36'000, 4'000}, {50'000, 8'000}, {76'000, 44'000}};
    const std::vector many(100, detail::Box{0, 0, 1, 1});
    EXPECT_THROW(std::ignore = detail::Scanner().scan(space, path.front(), 0), detail::Stopped);
    EXPECT_THROW(std::ignore = nearest_free(space, {4'000, 4'000}), detail::Stopped);
    EXPECT_THROW(tighten(space, path, recorder), detail::Stopped);
    EXPECT_THROW(detail::BoxTree(many, space.stop()), detail::Stopped);
}

TEST(Stopping, AQueryStoppedAtAnyMomentLeavesLaterAnswersUnchanged) {
    for (const std::uint32_t seed : seeds(40)) {
        RandomWorld random(seed);
        World world = random.world();
        Pathfinder pathfinder(world);
        for (int round = 0; round < 10; ++round) {
            const Point start = random.point();
            const Point goal = random.point();
            const RouteOptions options{round % 2 == 0 ? Router::shortest : Router::refined, 20,
                                       random.offset};
            if (round % 3 == 0) {
                world.add(random.rect());
            }
            {
                // The thread routes until it is stopped, so the stop falls within some query.
                std::promise<void> started; // With MinGW, a wait on a std::latch can miss its end.
                const auto has_started = started.get_future();
                const std::jthread worker([&](const std::stop_token& stop) {
                    started.set_value();
                    while (!stop.stop_requested()) {
                        std::ignore = pathfinder.route(start, goal, options, {.stop = stop});
                    }
                });
                has_started.wait();
            }
            ASSERT_EQ(pathfinder.route(start, goal, options),
                      Pathfinder(world).route(start, goal, options))
                << "seed " << seed;
        }
    }
}

TEST(Stopping, EditsAreNotLostToAQueryThatWasStopped) {
    World world = staircase(20);
    const Requirement trip = round_the_stairs(20);
    const RouteOptions options{Router::shortest, 50, trip.offset};
    Pathfinder pathfinder(world);
    const Route before = pathfinder.route(trip.start, trip.goal, options);
    world.add(Rect::from_size(-40, -40, 45, 45));
    std::ignore = pathfinder.route(trip.start, trip.goal, options, {.stop = stopped_token()});
    const Route after = pathfinder.route(trip.start, trip.goal, options);
    EXPECT_NE(after, before);
    EXPECT_EQ(after, Pathfinder(world).route(trip.start, trip.goal, options));
}

TEST(Stopping, ABakeStopsAtEveryStageAndStillRoutesRightly) {
    const World world = staircase(10);
    const Requirement trip = round_the_stairs(10);
    const double length = shortest_route(world, trip.start, trip.goal, trip.offset).length;
    expect_stops_at_each_stage(
        [&](const Progress& progress) {
            const BakedWorld baked(world, trip.offset, progress);
            EXPECT_NEAR(Pathfinder(baked)
                            .route(trip.start, trip.goal, {Router::shortest, 50, trip.offset})
                            .length,
                        length, 1e-9);
        },
        2);
}

TEST(Stopping, StoppedRegionsAreEmpty) {
    const World world = staircase(5000);
    expect_stops_at_each_stage(
        [&](const Progress& progress) {
            const Regions regions(world, 1, progress);
            EXPECT_EQ(regions.all().empty(), progress.stopped());
        },
        0);
}

TEST(Stopping, TheGeneralEngineGivesUpToo) {
    const World world = staircase(10);
    const Requirement trip = round_the_stairs(10);
    const Agent disc{AgentShape::round};
    for (const Router router : {Router::refined, Router::shortest}) {
        Trace trace;
        const Route route = Pathfinder(world).route(
            trip.start, trip.goal, {router, 50, trip.offset, disc}, {&trace, stopped_token()});
        EXPECT_NE(route.status, Status::reached);
        EXPECT_LE(trace.events.size(), 1U) << "only the laying of the dots";
    }
    expect_stops_at_each_stage(
        [&](const Progress& progress) {
            const BakedWorld baked(world, trip.offset, disc, progress);
            EXPECT_EQ(baked.is_prepared(), !progress.stopped());
        },
        1);
    EXPECT_TRUE(Regions(world, trip.offset, disc, {stopped_token()}).all().empty());
}

TEST(Stopping, AStoppedCheckPassesNoTrip) {
    const World world = staircase(20);
    std::vector trips{round_the_stairs(20), Requirement{{-50, 0}, {-50, 10}}};
    trips.push_back({{36, 4}, {36, -100}, 2, 5});
    expect_stops_at_each_stage(
        [&](const Progress& progress) {
            for (const Verdict& verdict : check_trips(world, trips, progress)) {
                EXPECT_EQ(verdict.ok, !progress.stopped());
            }
        },
        0);
}

TEST(Stopping, PocketsSlitsAndRandomTripsGiveUp) {
    const World world(std::array{Rect{0, 0, 10, 100}, Rect{11, 0, 20, 100}}, Rect{-50, 0, 70, 100});
    const Regions regions(world, 2);
    const std::array trips{Requirement{{-20, 50}, {-30, 50}}};
    const Progress stopped{stopped_token()};
    EXPECT_EQ(find_pockets(world, regions, trips).size(), 1U);
    EXPECT_TRUE(find_pockets(world, regions, trips, stopped).empty());
    EXPECT_EQ(find_slits(world, 2).size(), 1U);
    EXPECT_TRUE(find_slits(world, 2, 10, stopped).empty());
    EXPECT_EQ(random_trips(world, 2, 5, 1).size(), 5U);
    EXPECT_TRUE(random_trips(world, 2, 5, 1, stopped).empty());
}

} // namespace
} // namespace fourcorner::test
