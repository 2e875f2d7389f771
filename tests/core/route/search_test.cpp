#include "support/brute_force.hpp"
#include "support/printers.hpp"
#include "support/random_world.hpp"

#include <fourcorner/route/detail/survey.hpp>

#include <gmock/gmock.h>

#include <map>

namespace fourcorner::detail {
namespace {

Space space_of(const World& world, Coord offset) {
    return {world, body_of({}, narrow(offset))};
}

/// The parts of the rectangle engine, put together so that a test can set each of them.
struct Searcher {
    VisibilityGraph graph;
    Pivots pivots{};
    Search search{};

    void survey_from(Vec start) {
        Survey survey;
        while (!pivots.is_full()) {
            survey.earn(100);
            survey.advance(graph, pivots, start);
        }
    }

    void note_edit(const Rect& obstacle, bool is_added) {
        const Box wall = graph.space().wall_of(to_box(obstacle));
        graph.forget_near(wall);
        pivots.note_edit(wall, is_added);
    }

    /// Empty if there is no route.
    Path route(const Leg& trip) {
        Recorder unrecorded;
        search.begin(graph, pivots, trip, false);
        if (search.advance(graph, 1'000'000, unrecorded) != SearchState::found) {
            return {};
        }
        Path path{trip.from};
        search.append_route(graph, path);
        return path;
    }
};

double length_in_units(const Path& path) {
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        length += norm(path[i] - path[i - 1]) / 1e3;
    }
    return length;
}

/// Up to `count` trips that need a search.
std::vector<Leg> blocked_trips(test::RandomWorld& random, const Space& space, std::size_t count) {
    std::vector<Leg> trips;
    for (int tries = 0; tries < 50 && trips.size() < count; ++tries) {
        const Leg trip{to_vec(random.point()), to_vec(random.point())};
        if (space.is_free(trip.from) && space.is_free(trip.to) && !space.is_clear(trip)) {
            trips.push_back(trip);
        }
    }
    return trips;
}

TEST(Search, AgreesWithBruteForceWhenNearlyEveryScanIsCutShort) {
    int compared = 0;
    for (const std::uint32_t seed : test::seeds(40)) {
        test::RandomWorld random(seed);
        const World world = random.world();
        const test::BruteForce twin(random.obstacles, random.bounds, random.offset);
        Searcher searcher{VisibilityGraph(space_of(world, random.offset), 1)};
        for (const Leg& trip : blocked_trips(random, searcher.graph.space(), 2)) {
            const auto expected = twin.route(to_point(trip.from), to_point(trip.to));
            const Path path = searcher.route(trip);
            ASSERT_EQ(!path.empty(), expected.status == Status::reached) << seed;
            if (!path.empty()) {
                ASSERT_NEAR(length_in_units(path), expected.length, 1e-6) << seed;
                ++compared;
            }
        }
    }
    EXPECT_GT(compared, 20);
}

TEST(Search, TakesTheSameRouteWhateverItsScanLimitAndPivots) {
    int compared = 0;
    for (const std::uint32_t seed : test::seeds(100)) {
        test::RandomWorld random(seed, 40);
        World world = random.world();
        const Space space = space_of(world, random.offset);
        Searcher tuned{VisibilityGraph(space, 1 + seed % 5)};
        std::vector<ObstacleId> added;
        for (int round = 0; round < 5; ++round) {
            const auto trips = blocked_trips(random, space, 5);
            if (!trips.empty() && round % 2 == 0) {
                tuned.survey_from(trips.front().from);
            }
            for (const Leg& trip : trips) {
                ASSERT_EQ(tuned.route(trip), Searcher{VisibilityGraph(space)}.route(trip)) << seed;
                ++compared;
            }
            if (added.empty() || random.below(3) > 0) {
                added.push_back(world.add(random.rect()));
                tuned.note_edit(world.obstacle(added.back()), true);
            } else {
                tuned.note_edit(world.obstacle(added.back()), false);
                world.remove(added.back());
                added.pop_back();
            }
        }
    }
    EXPECT_GT(compared, 500);
}

/// The length to each corner in reach, in whole thousandths.
std::map<std::pair<Vec, Quadrant>, std::int64_t> flood_lengths(VisibilityGraph& graph, Vec start) {
    Search flood;
    Recorder unrecorded;
    flood.begin_flood(graph, start);
    EXPECT_EQ(flood.advance(graph, 1'000'000, unrecorded), SearchState::exhausted);
    std::map<std::pair<Vec, Quadrant>, std::int64_t> lengths;
    for (CornerId corner = 0; corner < graph.corners().size(); ++corner) {
        if (flood.length_to(corner) < infinity) {
            lengths[{graph.corners().place(corner), graph.corners().body(corner)}] =
                std::llround(flood.length_to(corner));
        }
    }
    return lengths;
}

TEST(Search, FloodsAlikeWhateverIsCachedWhereCorridorsOfNoWidthCross) {
    int compared = 0;
    for (const std::uint32_t seed : test::seeds(10)) {
        test::RandomWorld random(seed);
        const auto any_tile = [&] {
            return Point{static_cast<double>(random.below(12)),
                         static_cast<double>(random.below(12))};
        };
        std::vector<Rect> tiles(36);
        std::ranges::generate(tiles, [&] {
            const Point at = any_tile();
            return grown(Rect{at.x, at.y, at.x, at.y}, 0.5);
        });
        const World world(tiles);
        const Space space = space_of(world, 0.5);
        VisibilityGraph used(space);
        for (int flood = 0; flood < 12; ++flood) {
            const Vec start = to_vec(any_tile());
            if (space.is_free(start)) {
                VisibilityGraph fresh(space);
                ASSERT_EQ(flood_lengths(used, start), flood_lengths(fresh, start)) << seed;
                ++compared;
            }
        }
    }
    EXPECT_GT(compared, 50);
}

/// Square posts in rows and columns, with room for an agent of offset 4 between them.
World posts(int side) {
    std::vector<Rect> obstacles;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            obstacles.push_back(Rect::from_size(column * 32, row * 32, 16, 16));
        }
    }
    return World(obstacles);
}

Leg across_posts(int side) {
    return {to_vec({-8, -8}), to_vec({side * 32 - 8, side * 16 - 8})};
}

TEST(Search, KeepsMemoryInProportionWhereWholeRowsOfCornersSeeEachOther) {
    const auto bytes_per_corner = [](int side) {
        const World world = posts(side);
        Searcher searcher{VisibilityGraph(space_of(world, 4), 8)};
        EXPECT_FALSE(searcher.route(across_posts(side)).empty());
        return searcher.graph.bytes() / searcher.graph.corners().size();
    };
    EXPECT_LT(bytes_per_corner(48), 3 * bytes_per_corner(12) / 2);
}

TEST(ConeWalker, StopsAThinConeThatSeesNothingDownALongHall) {
    std::vector<Rect> pillars(200);
    std::ranges::generate(pillars, [y = 0]() mutable { return Rect::from_size(0, y += 16, 8, 8); });
    const World world(pillars);
    const Space space = space_of(world, 0);
    const Vec eye = to_vec({20, 0});
    StripMap strips;
    ConeWalker walker;
    walker.walk(space, strips, eye, 0, {{{0, 1}}, {{1, 100}}, strips.at(space, eye, 0)}, 8);
    EXPECT_TRUE(walker.sightings().empty());
    EXPECT_EQ(walker.unfinished().size(), 1);
    EXPECT_LT(walker.cones().size(), 20);
}

TEST(Pivots, SpareASearchMostOfTheRoutesOfNearlyOneLength) {
    const World world = posts(12);
    Searcher searcher{VisibilityGraph(space_of(world, 4))};
    const Path unaided = searcher.route(across_posts(12));
    const std::size_t settled_unaided = searcher.search.settled();

    searcher.survey_from(unaided.front());
    EXPECT_EQ(searcher.route(across_posts(12)), unaided);
    EXPECT_LT(searcher.search.settled(), settled_unaided / 2);
}

TEST(Pivots, OutliveAnAddedWallButNotTheRemovalOfOneThatTheyKnew) {
    const World world = posts(3);
    Searcher searcher{VisibilityGraph(space_of(world, 4))};
    searcher.survey_from(across_posts(3).from);

    searcher.note_edit({200, 200, 210, 210}, true);
    searcher.note_edit({200, 200, 210, 210}, false);
    EXPECT_TRUE(searcher.pivots.is_full());
    searcher.note_edit(world.obstacle(0), false);
    EXPECT_TRUE(searcher.pivots.empty());
}

} // namespace
} // namespace fourcorner::detail
