#include "support/random_shapes.hpp"
#include "support/random_world.hpp"
#include "support/shape_audit.hpp"

#include <fourcorner/analysis/detail/piece_pairs.hpp>
#include <fourcorner/analysis/narrow.hpp>
#include <fourcorner/analysis/slits.hpp>
#include <fourcorner/analysis/sweep.hpp>
#include <fourcorner/analysis/widen.hpp>

#include <gmock/gmock.h>

#include <numbers>

namespace fourcorner::test {
namespace {

constexpr Agent round_agent{AgentShape::round};
constexpr Rect yard{0, 0, 200, 200};

World yard_with(const std::vector<Shape>& shapes) {
    return World::of_shapes(shapes, yard);
}

/// Two fences across the yard. Their ends are 6 apart in x and 8 in y, and so 10 apart.
World fenced_yard() {
    return yard_with({Line{{{100, 0}, {100, 90}}}, Line{{{106, 98}, {106, 200}}}});
}

Requirement across_the_yard(Coord offset, const Agent& agent) {
    return {{30, 100}, {170, 100}, offset, 0, Expect::reached, agent};
}

Verdict check_one(const World& world, const Requirement& trip) {
    return check_trips(world, std::span(&trip, 1)).at(0);
}

std::vector<Gap> narrow_gaps_for(const World& world, const Requirement& trip) {
    return find_narrow_gaps(world, Regions(world, trip.offset, trip.agent, {}),
                            std::span(&trip, 1));
}

std::vector<Pocket> pockets_for(const World& world, const Requirement& trip) {
    return find_pockets(world, Regions(world, trip.offset, trip.agent, {}), std::span(&trip, 1));
}

std::vector<Coord> widths_of(const std::vector<Gap>& gaps) {
    std::vector<Coord> widths(gaps.size());
    std::ranges::transform(gaps, widths.begin(), &Gap::width);
    return widths;
}

/// Points spaced evenly round a circle of radius 100. The last is the first again.
std::vector<Point> ring_of(int edges, double centre_x = 0) {
    std::vector<Point> points;
    for (int i = 0; i <= edges; ++i) {
        const double angle = 2 * std::numbers::pi * (i % edges) / edges;
        points.push_back({centre_x + 100 * std::cos(angle), 100 * std::sin(angle)});
    }
    return points;
}

MATCHER_P(is_gap, gap, "") {
    *result_listener << sentence(arg.width, " wide, from ", arg.from, " to ", arg.to);
    return arg.width == gap.width && arg.first == gap.first && arg.second == gap.second &&
           distance(arg.at, gap.at) + distance(arg.from, gap.from) + distance(arg.to, gap.to) <
               1e-6;
}

TEST(CheckAmongShapes, MeasuresAGapForTheAgentsOwnShape) {
    const World world = fenced_yard();
    EXPECT_EQ(check_one(world, across_the_yard(5, {})).max_offset, Coord(4));
    EXPECT_EQ(check_one(world, across_the_yard(5, {AgentShape::box, 1, 2})).max_offset, Coord(3));
    const Verdict verdict = check_one(world, across_the_yard(5, round_agent));
    EXPECT_TRUE(verdict.ok);
    EXPECT_EQ(verdict.max_offset, Coord(5));
    EXPECT_THAT(verdict.gap,
                testing::Optional(is_gap(Gap{10, 0, 1, {103, 94}, {100, 90}, {106, 98}})));
    EXPECT_FALSE(check_one(world, across_the_yard(5.001, round_agent)).ok);
}

TEST(CheckAmongShapes, MeasuresWithinFromTheTrueOutline) {
    const World world = yard_with({Circle{{170, 100}, 20}});
    Requirement trip = across_the_yard(5, round_agent);
    trip.within = 25;
    const Verdict verdict = check_one(world, trip);
    EXPECT_TRUE(verdict.made);
    EXPECT_EQ(verdict.max_offset, Coord(5));
    EXPECT_NEAR(verdict.miss, 25, 1e-3);
    trip.within = 24.999;
    EXPECT_FALSE(check_one(world, trip).made);
}

TEST(CheckAmongShapes, CountsATouchOfASolidShapeButNotOneAcrossALine) {
    const Shape chest = Polygon{{{100, 60}, {130, 100}, {140, 60}}};
    Requirement trip = across_the_yard(5, round_agent);
    trip.touch = SharedShape(chest);
    EXPECT_TRUE(check_one(yard_with({chest}), trip).made);
    const World fenced = yard_with({chest, Line{{{55, 0}, {205, 200}}}});
    EXPECT_FALSE(check_one(fenced, trip).made);
    trip.within = 0.001;
    EXPECT_TRUE(check_one(fenced, trip).made);
}

TEST(CheckAmongShapes, SeesABarrierFromAStartThatTouchesTheBounds) {
    const ShapeScene scene{
        {Line{{{-0.005, 0.006}, {-0.005, 0}}, 0.001}, Circle{{-0.01, -0.004}, 0.003}},
        Rect{-0.01, -0.008, 0.01, 0.008}};
    EXPECT_EQ(check_one(scene.world(), {{-0.009, 0.007}, {-0.004, -0.006}}).max_offset, Coord(0));
}

TEST(CheckAmongShapes, ComesWithinAnyDistanceOfAGoalInTheTipOfACusp) {
    const World world =
        World::of_shapes(std::vector<Shape>{Line{{{0, 78'000}, {600'000, 78'000}}, 78'000}},
                         Rect{-700'000, 0, 700'000, 600'000});
    const Verdict verdict = check_one(world, {{-300'000, 300'000}, {0, 0}, 0, 0.01});
    EXPECT_TRUE(verdict.made);
    EXPECT_EQ(verdict.status, Status::reached);
}

TEST(CheckAmongShapes, SeesNoBarrierInAnEdgeThatIsInLineWithTheTrip) {
    const auto expect_made = [](const ShapeScene& scene, Point start, Point goal) {
        const Requirement trip{start, goal, scene.offset, 0, Expect::reached, scene.agent};
        EXPECT_TRUE(check_one(scene.world(), trip).made) << scene;
        EXPECT_EQ(ShapeAudit(scene).fault_in_check(start, goal), "");
    };
    expect_made({{Polygon{{{15, 20}, {0, 40}, {15, 10}, {30, 10}, {25, 0}}},
                  Polygon{{{50, 25}, {45, 30}, {45, 35}, {30, 40}}}},
                 Rect{0, 0, 80, 80},
                 1.5},
                {32.5, 15}, {57.5, 65});
    expect_made({{Line{{{60, 0}, {30, 10}}}, Polygon{{{30, 50}, {0, 50}, {20, 20}}},
                  Line{{{40, 40}, {0, 50}}}, Line{{{60, 50}, {60, 0}}}},
                 std::nullopt,
                 5},
                {50, 37.5}, {100, 25});
}

TEST(CheckAmongShapes, PairsEachEdgeOfAFineRingWithFewOthers) {
    constexpr int edges = 2000;
    for (const Shape& ring : {Shape(Polygon{ring_of(edges)}), Shape(Line{ring_of(edges)})}) {
        const World world = World::of_shapes(std::vector{ring});
        const detail::PieceTable pieces(detail::ShapeSpace(detail::Space(world, {})));
        for (const Agent& agent : {Agent{}, round_agent, Agent{AgentShape::round, 2, 1}}) {
            EXPECT_LT(shut_pairs(pieces, detail::Gauge(agent), 200'000).size(), 30U * edges);
        }
    }
}

TEST(CheckAmongShapes, MeasuresTheGapBetweenFineRings) {
    const World world =
        World::of_shapes(std::vector<Shape>{Polygon{ring_of(1000)}, Line{ring_of(1000, 230)}},
                         Rect{-100, -400, 330, 400});
    for (const Agent& agent : {Agent{}, round_agent}) {
        EXPECT_EQ(check_one(world, {{0, -250}, {0, 250}, 1, 0, Expect::reached, agent}).max_offset,
                  Coord(15));
    }
}

TEST(CheckAmongShapes, MeasuresTheWaistBetweenTwoFineArcsThatCurveRoundIt) {
    // Two arcs of one circle, whose middles are joined to the bounds, leave no other way.
    const std::vector<Point> ring = ring_of(400);
    const Line lower{{ring.begin() + 90, ring.begin() + 111}};
    const Line upper{{ring.begin() + 290, ring.begin() + 311}};
    const World world = World::of_shapes(
        std::vector<Shape>{lower, upper, Line{{{0, 100}, {0, 300}}}, Line{{{0, -100}, {0, -300}}}},
        Rect{-600, -300, 600, 300});
    // The ends of the arcs are at y = 100 cos 9 degrees.
    EXPECT_EQ(
        check_one(world, {{-300, 0}, {300, 0}, 1, 0, Expect::reached, round_agent}).max_offset,
        Coord(98.769));
}

TEST(NarrowGaps, AreNotInAWedgeThatOnlyCloses) {
    const World world =
        yard_with({Polygon{{{100, 100}, {80, 100}, {100, 20}}}, Line{{{100, 20}, {60, 140}}}});
    EXPECT_THAT(narrow_gaps_for(world, across_the_yard(5, {})), testing::IsEmpty());
}

TEST(NarrowGaps, AreThoseThatAreOpenButTooNarrowForThisAgent) {
    const World world = fenced_yard();
    EXPECT_THAT(narrow_gaps_for(world, across_the_yard(5, round_agent)), testing::IsEmpty());
    EXPECT_THAT(narrow_gaps_for(world, across_the_yard(5.001, round_agent)),
                testing::ElementsAre(is_gap(Gap{10, 0, 1, {103, 94}, {100, 90}, {106, 98}})));
    EXPECT_THAT(widths_of(narrow_gaps_for(world, across_the_yard(5, {}))), testing::ElementsAre(8));
}

TEST(NarrowGaps, IncludeOnesThatNoTripNeedsButNoneBesideGroundThatNoneReaches) {
    const World world =
        yard_with({Line{{{90, 0}, {110, 200}}}, Circle{{40, 13}, 10}, Circle{{160, 14}, 10}});
    EXPECT_THAT(narrow_gaps_for(world, across_the_yard(5, round_agent)),
                testing::ElementsAre(is_gap(Gap{3, 1, std::nullopt, {40, 1.5}, {40, 3}, {40, 0}})));
}

TEST(NarrowGaps, AreGivenOnceWhereTheyRunPastAJoint) {
    const World world =
        yard_with({Line{{{60, 60}, {80, 75}, {120, 105}}}, Line{{{57, 64}, {85, 85}, {117, 109}}}});
    EXPECT_THAT(widths_of(narrow_gaps_for(world, across_the_yard(5, round_agent))),
                testing::ElementsAre(5));
}

TEST(SlitsAmongShapes, AreFoundUnlessTheShapesTouchOrAThirdFillsThem) {
    const Shape slope = Polygon{{{20, 20}, {100, 80}, {100, 20}}};
    const Shape post = Line{{{60, 50.7}, {60, 120}}};
    const std::vector<Gap> slits = find_slits(yard_with({slope, post}), 1);
    ASSERT_THAT(widths_of(slits), testing::ElementsAre(0.4));
    EXPECT_EQ(slits[0].second, 1U);
    EXPECT_THAT(find_slits(yard_with({slope, post}), 0.4), testing::IsEmpty());
    EXPECT_THAT(find_slits(yard_with({slope, Line{{{60, 50}, {60, 120}}}}), 1), testing::IsEmpty());
    EXPECT_THAT(find_slits(yard_with({slope, post, Circle{{60, 50}, 3}}), 1), testing::IsEmpty());
}

TEST(SlitsAmongShapes, IncludeALineThatNearlyClosesAndOneAtTheBounds) {
    const World world = yard_with(
        {Line{{{50.5, 50}, {90, 50}, {70, 90}, {30, 50}, {50, 50}}}, Circle{{150, 10.25}, 10}});
    const std::vector<Gap> slits = find_slits(world, 1);
    ASSERT_THAT(widths_of(slits), testing::ElementsAre(0.5, 0.25));
    EXPECT_EQ(slits[0].second, 0U);
    EXPECT_EQ(slits[1].second, std::nullopt);
}

TEST(PocketsAmongShapes, HaveTheirTrueAreas) {
    // The triangle's inscribed circle has radius 20, so an agent of 5 has three quarters of each
    // side.
    const Shape pen = Line{{{100, 20}, {160, 20}, {100, 100}, {100, 20}}};
    const auto area_in = [](const World& world, Coord offset) {
        const std::vector<Pocket> pockets =
            pockets_for(world, across_the_yard(offset, round_agent));
        EXPECT_EQ(pockets.size(), 1U);
        return pockets.empty() ? 0 : pockets.front().area;
    };
    EXPECT_NEAR(area_in(yard_with({pen}), 0), 2400, 1e-3);
    EXPECT_NEAR(area_in(yard_with({pen}), 5), 2400 * 0.75 * 0.75, 1e-3);
    EXPECT_NEAR(area_in(yard_with({pen, Circle{{120, 40}, 3}}), 5), 1350 - 64 * std::numbers::pi,
                1e-3);
}

TEST(PocketsAmongShapes, AreNeitherInsidePolygonsNorAlongSlopes) {
    const World world = yard_with({Polygon{{{60, 40}, {140, 100}, {60, 160}}}});
    EXPECT_THAT(pockets_for(world, across_the_yard(5, {})), testing::IsEmpty());
    EXPECT_THAT(pockets_for(world, across_the_yard(0, {})), testing::IsEmpty());
}

TEST(WidenAmongShapes, LetsTheTripPassWithNoRoomToSpare) {
    const std::array worlds{
        fenced_yard(),
        yard_with({Line{{{100, 0}, {100, 90}}, 2}, Line{{{106, 98}, {106, 200}}, 2}}),
        yard_with({Polygon{{{80, 0}, {120, 0}, {100, 97}}},
                   Polygon{{{80, 200}, {120, 200}, {102, 101}}}}),
        yard_with({Polygon{{{80, 0}, {120, 0}, {120, 110}, {80, 80}}},
                   Polygon{{{80, 200}, {120, 200}, {120, 115}, {80, 85}}}}),
        yard_with({Circle{{100, 48}, 49}, Circle{{100, 152}, 49}}),
        yard_with({Rect{90, 0, 110, 120}, Circle{{100, 163}, 40}}),
        yard_with({Line{{{90, 0}, {110, 196}}}}),
        yard_with({Line{{{140, 98}, {140, 60}, {200, 60}, {200, 140}, {140, 140}, {140, 102}}}})};
    for (std::size_t i = 0; i < worlds.size(); ++i) {
        for (const Agent& agent : {Agent{}, round_agent, Agent{AgentShape::box, 16, 25.6},
                                   Agent{AgentShape::round, 2, 1}}) {
            SCOPED_TRACE(sentence("world ", i, ", ", name_of(agent.shape), ' ', agent.width));
            World world = worlds.at(i);
            const Requirement trip = across_the_yard(9, agent);
            const Verdict before = check_one(world, trip);
            ASSERT_TRUE(!before.made && before.gap);
            const auto change = widen(world, *before.gap, trip.offset, {}, agent);
            ASSERT_TRUE(change);
            world.set_shape(change->obstacle, change->shape.value_or(change->rect));
            const Verdict after = check_one(world, trip);
            EXPECT_TRUE(after.made);
            EXPECT_LE(after.max_offset.value_or(0), Coord(9.002));
        }
    }
}

/// The first obstacle, once it has made room for a round agent of offset 5 to cross the yard.
Shape widened_first(const World& world) {
    const Gap gap = check_one(world, across_the_yard(5, round_agent)).gap.value();
    const auto is_first = [](ObstacleId id) { return id == 0; };
    return widen(world, gap, 5, is_first, round_agent).value().shape.value();
}

TEST(WidenAmongShapes, KeepsTheSlopesOfTheEdgesBesideTheGap) {
    const World world = yard_with({Polygon{{{80, 200}, {120, 200}, {120, 115}, {80, 85}}},
                                   Polygon{{{80, 0}, {120, 0}, {120, 110}, {80, 80}}}});
    EXPECT_EQ(widened_first(world),
              Shape(Polygon{{{80, 200}, {120, 200}, {120, 122.5}, {80, 92.5}}}));
}

TEST(WidenAmongShapes, KeepsACircleAgainstWhatItTouches) {
    const World world = yard_with({Circle{{100, 50}, 50}, Line{{{100, 104}, {100, 200}}}});
    EXPECT_EQ(widened_first(world), Shape(Circle{{100, 47}, 47}));
}

TEST(TuningAmongShapes, JudgesWaysAndCollisionsByTrueOutlines) {
    // Two dots miss the pillar. One trip crosses only its bounding box, and one its middle.
    const World world = yard_with({Circle{{100, 100}, 20}});
    const std::array trips{TripEnds{{60, 105}, {105, 60}}, TripEnds{{50, 100}, {150, 100}}};
    HeatMap classic(Router::classic, {2}, {2});
    classic.agent = round_agent;
    add_trips(classic, world, trips);
    EXPECT_EQ(classic.at(0, 0).trips, 2U);
    EXPECT_EQ(classic.at(0, 0).collided, 1U);

    const std::array across{TripEnds{{30, 100}, {170, 100}}};
    for (const Agent& agent : {Agent{}, round_agent}) {
        HeatMap refined(Router::refined, {20}, {4, 5, 6});
        refined.agent = agent;
        add_trips(refined, fenced_yard(), across);
        EXPECT_EQ(refined.at(0, 0).trips, 1U);
        EXPECT_EQ(refined.at(0, 0).collided, 0U);
        EXPECT_EQ(refined.at(0, 1).trips, agent == round_agent ? 1U : 0U);
        EXPECT_EQ(refined.at(0, 2).trips, 0U);
    }
}

TEST(TuningAmongShapes, PicksTripsAndMapsFailuresAsTheTwinWould) {
    const ShapeScene scene{
        {Circle{{60, 60}, 30}, Line{{{100, 200}, {200, 80}}}}, yard, 6, round_agent};
    const World world = scene.world();
    const ShapeTwin twin(scene);
    const auto trips = random_trips(world, scene.offset, 10, 1, {}, scene.agent);
    ASSERT_EQ(trips.size(), 10U);
    for (const auto [start, goal] : trips) {
        EXPECT_TRUE(twin.is_free(start) && twin.is_free(goal) && !twin.is_clear(start, goal));
    }
    const Point start{10, 10};
    const CellGrid grid{{0, 0}, 25, 8, 8};
    const FailureMap map = map_failures(world, start, scene.options(Router::refined), grid);
    for (std::size_t i = 0; i < map.outcomes.size(); ++i) {
        const Point goal = to_point(centre_of(grid.cell(i % grid.columns, i / grid.columns)));
        EXPECT_EQ(map.outcomes[i].kind,
                  twin.joins(start, goal) ? Outcome::Kind::arrives : Outcome::Kind::no_way)
            << goal;
    }
}

TEST(CheckAmongShapes, AgreesWithTheTwin) {
    expect_no_fault(40, std::mem_fn(&ShapeAudit::fault_in_check));
}

TEST(CheckAmongShapes, AgreesWithTheTwinOnHowNearTheAgentComes) {
    expect_no_fault(15, std::mem_fn(&ShapeAudit::fault_in_within));
}

TEST(CheckAmongShapes, AgreesWithTheTwinOnPocketsAndNarrowGaps) {
    expect_no_fault(30, std::mem_fn(&ShapeAudit::fault_in_warnings));
}

} // namespace
} // namespace fourcorner::test
