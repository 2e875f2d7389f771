#include "support/random_shapes.hpp"
#include "support/random_world.hpp"
#include "support/shape_audit.hpp"

#include <gmock/gmock.h>

#include <future>
#include <numbers>
#include <thread>

namespace fourcorner::test {
namespace {

TEST(AmongShapes, FitsAndClearLegsAgreeWithTheTwin) {
    expect_no_fault(100, std::mem_fn(&ShapeAudit::fault_in_fit));
}

TEST(AmongShapes, RegionsAgreeWithTheTwin) {
    expect_no_fault(40, [](ShapeAudit& audit, Point start, Point goal) {
        return audit.fault_in_regions(start, goal) + audit.fault_in_areas(goal);
    });
}

TEST(AmongShapes, ShortestAndRefinedAgreeWithTheTwin) {
    expect_no_fault(40, [](ShapeAudit& audit, Point start, Point goal) {
        return audit.fault_in_route(Router::shortest, start, goal) +
               audit.fault_in_route(Router::refined, start, goal);
    });
}

TEST(AmongShapes, ABakeAgreesWithTheTwin) {
    expect_no_fault(20, std::mem_fn(&ShapeAudit::fault_in_baked_route));
}

/// Such an arc's rays turn through up to five quadrants, from any first one.
TEST(AmongShapes, ABakeSeesAllRoundACircleThatOneWallTouches) {
    const auto at = [](int sixteenths, double distance) {
        const double angle = (sixteenths + 0.3) * std::numbers::pi / 8;
        return Point{distance * std::cos(angle), distance * std::sin(angle)};
    };
    const RouteOptions options{.router = Router::shortest, .agent = {AgentShape::round}};
    for (int wall = 0; wall < 16; ++wall) {
        World world = World::of_shapes(
            std::vector<Shape>{Circle{{0, 0}, 100}, Line{{at(wall, 90), at(wall, 900)}}});
        world.set_bounds(Rect{-500, -500, 500, 500});
        Pathfinder baked(BakedWorld(world, options.offset, options.agent, {}));
        for (int start = 1; start < 16; ++start) {
            for (int goal = 1; goal < 16; ++goal) {
                const Point from = at(wall + start, 400);
                const Point to = at(wall + goal, 130);
                ASSERT_NEAR(baked.route(from, to, options).length,
                            Pathfinder(world).route(from, to, options).length, 1e-6)
                    << wall << ' ' << start << ' ' << goal;
            }
        }
    }
}

TEST(AmongShapes, ClassicGoesRoundBoundingBoxesAndCollidesWithTrueOutlines) {
    expect_no_fault(20, [](ShapeAudit& audit, Point start, Point goal) {
        return audit.fault_in_classic_route(start, goal);
    });
}

TEST(AmongShapes, ClassicPutsADotAtACornerOfTheBoundingBoxAndRefinedAtOneOfTheOutline) {
    const World world =
        World::of_shapes(std::vector<Shape>{Polygon{{{40, 0}, {50, -10}, {60, 0}, {50, 30}}}});
    const auto moved_dot = [&](Router router) {
        return Pathfinder(world).route({-2, -6}, {98, -6}, {router, 4, 2}).dots.at(2).adjusted;
    };
    EXPECT_EQ(moved_dot(Router::classic), (Position{38, -12}));
    EXPECT_EQ(moved_dot(Router::refined), (Position{50, -12}));
}

TEST(AmongShapes, RefinedPassesACircleOnItsNearerSide) {
    const World world = World::of_shapes(std::vector<Shape>{Circle{{50, 0}, 20}});
    for (const Coord y : {-3, 3}) {
        const Route route = Pathfinder(world).route({0, y}, {100, y},
                                                    {Router::refined, 20, 2, {AgentShape::round}});
        EXPECT_EQ(route.status, Status::reached);
        for (const Position waypoint : route.waypoints) {
            EXPECT_GT(waypoint.y * y.units(), 0);
        }
    }
}

/// Makes the same change to a world and to the list of its shapes. Ids stay as they are.
void edit_a_shape(World& world, RandomShapes& random) {
    std::vector<Shape>& shapes = random.scene.obstacles;
    const Shape shape = random.shape();
    const auto id = static_cast<ObstacleId>(random.below(std::ssize(shapes) + 1));
    if (id == shapes.size()) {
        world.add_shape(shapes.emplace_back(shape));
    } else if (random.below(3) == 0) {
        world.move(id, bounding_box(shape));
        shapes[id] = world.shape(id);
    } else {
        world.set_shape(id, shapes[id] = shape);
    }
}

TEST(AmongShapes, APathfinderAnswersAfterEditsAsAFreshOneDoes) {
    for (const std::uint32_t seed : seeds(12)) {
        RandomShapes random(seed, 12);
        World world = random.scene.world();
        Pathfinder pathfinder(world);
        for (int step = 0; step < 12; ++step) {
            edit_a_shape(world, random);
            const World fresh = random.scene.world();
            const Point start = random.free_point();
            const Point goal = random.free_point();
            for (const Router router : all_routers) {
                const RouteOptions options = random.scene.options(router, 20);
                ASSERT_EQ(pathfinder.route(start, goal, options),
                          Pathfinder(fresh).route(start, goal, options))
                    << sentence(seed, ' ', step, ' ', name_of(router), ' ', random.scene, start,
                                goal);
            }
        }
    }
}

TEST(AmongShapes, AQueryStoppedAtAnyMomentLeavesLaterAnswersUnchanged) {
    for (const std::uint32_t seed : seeds(10)) {
        RandomShapes random(seed, 12);
        World world = random.scene.world();
        Pathfinder pathfinder(world);
        for (const Router router : {Router::shortest, Router::refined, Router::shortest}) {
            edit_a_shape(world, random);
            const Point start = random.free_point();
            const Point goal = random.free_point();
            const RouteOptions options = random.scene.options(router, 20);
            {
                // The thread routes until it is stopped, so the stop falls within some query.
                std::promise<void> started;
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

/// Seeded rectangles for each engine, as they are and as polygons, and a square or oblong agent.
struct BothEngines {
    explicit BothEngines(std::uint32_t seed)
        : random(seed, 14),
          agent{AgentShape::box, seed % 3 == 0 ? 2.0 : 1.0, seed % 5 == 0 ? 2.0 : 1.0},
          offset(std::min(random.offset, offset_limit_for(agent))), boxes(random.world()) {
        polygons.set_bounds(random.bounds);
        for (const auto& [left, top, right, bottom] : random.obstacles) {
            polygons.add_shape(
                Polygon{{{left, top}, {right, top}, {right, bottom}, {left, bottom}}});
        }
    }

    RandomWorld random;
    Agent agent;
    Coord offset;
    World boxes;
    World polygons;
};

TEST(BothEngines, GiveTheSameRoutesAmongRectangles) {
    for (const std::uint32_t seed : seeds(40)) {
        BothEngines both(seed);
        Pathfinder among_boxes(both.boxes);
        Pathfinder among_polygons(both.polygons);
        const RouteOptions options{Router::shortest, 20, both.offset, both.agent};
        for (int i = 0; i < 6; ++i) {
            const Point start = both.random.point();
            const Point goal = both.random.point();
            SCOPED_TRACE(sentence("seed ", seed, " from ", start, " to ", goal));
            ASSERT_EQ(both.polygons.is_clear(start, goal, both.offset, both.agent),
                      both.boxes.is_clear(start, goal, both.offset, both.agent));
            const Route right = among_boxes.route(start, goal, options);
            const Route route = among_polygons.route(start, goal, options);
            ASSERT_EQ(route.stepped_out, right.stepped_out);
            // Places to step out to, or to end at, may tie.
            if (!right.stepped_out || route.waypoints[1] == right.waypoints[1]) {
                ASSERT_EQ(route.status, right.status);
                ASSERT_NEAR(route.miss, right.miss, 1e-6);
                ASSERT_TRUE(right.status != Status::reached ||
                            std::abs(route.length - right.length) < 1e-6);
            }
        }
    }
}

/// Scattered tiles, upright and on a slant. They are enough for a pathfinder to split its cells,
/// and soon to bound its searches and index its scans. Many routes among them tie.
struct TileField {
    static constexpr int side = 20;

    explicit TileField(std::uint32_t seed) : random(seed) {
        for (int i = 0; i < side * side / 6; ++i) {
            add_tile();
        }
    }

    /// By the angle whose cosine is 0.8, which changes no length.
    static Point turned(Point point) {
        return {0.8 * point.x.units() - 0.6 * point.y.units(),
                0.6 * point.x.units() + 0.8 * point.y.units()};
    }

    Point middle_of_a_cell() {
        const auto x = static_cast<double>(random.below(side));
        return {x + 0.5, static_cast<double>(random.below(side)) + 0.5};
    }

    void add_tile() {
        const Point middle = middle_of_a_cell();
        const Rect tile = Rect::from_size(middle.x.units() - 0.5, middle.y.units() - 0.5, 1, 1);
        upright.add(tile);
        Polygon outline;
        for (const Point corner : {Point{tile.left, tile.top}, Point{tile.right, tile.top},
                                   Point{tile.right, tile.bottom}, Point{tile.left, tile.bottom}}) {
            outline.points.push_back(turned(corner));
        }
        slanted.add_shape(outline);
    }

    RandomWorld random;
    World upright;
    World slanted;
};

TEST(BothEngines, GiveTheSameLengthsOverManyTripsAndEditsOnASlant) {
    for (const std::uint32_t seed : seeds(1)) {
        TileField field(seed);
        Pathfinder upright(field.upright);
        Pathfinder slanted(field.slanted);
        const RouteOptions options{.router = Router::shortest, .offset = 0};
        for (int i = 1; i <= 300; ++i) {
            if (i % 100 == 0 || i > 290) {
                field.add_tile();
            }
            const Point start = field.middle_of_a_cell();
            const Point goal = field.middle_of_a_cell();
            const Route right = upright.route(start, goal, options);
            if (right.status == Status::reached) {
                const Route route =
                    slanted.route(TileField::turned(start), TileField::turned(goal), options);
                ASSERT_NEAR(route.length, right.length, 1e-6) << seed << ", trip " << i;
            }
        }
    }
}

TEST(AmongShapes, ARouteThatTiesDoesNotDependOnEarlierTripsOrOnATrace) {
    for (const std::uint32_t seed : seeds(2)) {
        TileField field(seed);
        const RouteOptions options{Router::shortest, 20, 0.25, {AgentShape::round}};
        const World& world = seed % 2 == 0 ? field.upright : field.slanted;
        Pathfinder pathfinder(world);
        for (int i = 0; i < 200; ++i) {
            std::array ends{field.middle_of_a_cell(), field.middle_of_a_cell()};
            if (!field.upright.is_free(ends[0], 0) || !field.upright.is_free(ends[1], 0)) {
                continue;
            }
            if (&world == &field.slanted) {
                std::ranges::transform(ends, ends.begin(), TileField::turned);
            }
            const Route route = pathfinder.route(ends[0], ends[1], options);
            if (i > 180) {
                Trace trace;
                ASSERT_EQ(route, Pathfinder(world).route(ends[0], ends[1], options, {&trace}))
                    << seed << ", trip " << i;
            }
        }
    }
}

TEST(BothEngines, GiveTheSameVerdictsAmongRectangles) {
    for (const std::uint32_t seed : seeds(30)) {
        BothEngines both(seed);
        std::vector<Requirement> trips;
        trips.reserve(6);
        for (int i = 0; i < 6; ++i) {
            trips.push_back({both.random.point(), both.random.point(), both.offset,
                             i % 3 == 0 ? both.offset : 0, Expect::reached, both.agent});
        }
        const std::vector<Verdict> right = check_trips(both.boxes, trips);
        const std::vector<Verdict> verdicts = check_trips(both.polygons, trips);
        for (std::size_t i = 0; i < trips.size(); ++i) {
            SCOPED_TRACE(sentence("seed ", seed, ", trip ", i));
            ASSERT_EQ(verdicts[i].status, right[i].status);
            ASSERT_EQ(verdicts[i].max_offset, right[i].max_offset);
            ASSERT_NEAR(verdicts[i].miss, right[i].miss, 1e-6);
        }
    }
}

TEST(BothEngines, FindTheSameRegionsAmongRectangles) {
    for (const std::uint32_t seed : seeds(40)) {
        const BothEngines both(seed);
        const auto areas_of = [&](const World& world) {
            const Regions regions(world, both.offset, both.agent, {});
            std::vector<double> areas(regions.all().size());
            std::ranges::transform(regions.all(), areas.begin(), &Region::area);
            std::ranges::sort(areas);
            return areas;
        };
        const double error = 1e-5 * both.boxes.extent().value_or(Rect{}).width().units() + 1e-4;
        ASSERT_THAT(areas_of(both.polygons),
                    testing::Pointwise(testing::DoubleNear(error), areas_of(both.boxes)))
            << seed;
    }
}

} // namespace
} // namespace fourcorner::test
