#include "support/shape_audit.hpp"

#include <gtest/gtest.h>

// The nearest free place may be within rounding error of a whole point that the agent cannot get
// to.

namespace fourcorner::test {
namespace {

/// The agent is too near the first square here, by about 0.00000002.
constexpr Point cusp{11.2, 158.4};

ShapeScene slanted_squares() {
    return {{Polygon{{{-3.2, 137.6}, {9.6, 147.199}, {0, 160.001}, {-12.8, 150.4}}},
             Polygon{{{19.201, 134.399}, {32, 144}, {22.4, 156.8}, {9.6, 147.2}}},
             Polygon{{{32, 144}, {44.8, 153.6}, {35.2, 166.4}, {22.4, 156.8}}}},
            std::nullopt,
            8,
            {AgentShape::round}};
}

Route route_in(const ShapeScene& scene, Point start, Point goal) {
    const World world = scene.world();
    return Pathfinder(world).route(start, goal, scene.options(Router::shortest));
}

TEST(AHairInsideAWall, IsAPlaceToStepOutTo) {
    ShapeScene scene = slanted_squares();
    scene.bounds = Rect{-10, 140, 50, 190};
    const Route route = route_in(scene, {11, 157}, {17, 170});
    EXPECT_EQ(route.status, Status::reached);
    EXPECT_NEAR(route.length, std::hypot(0.2, 1.4) + std::hypot(5.8, 11.6), 1e-6);
    EXPECT_EQ(ShapeAudit(scene).fault_in_trip({11, 157}, {17, 170}), "");
}

TEST(AHairInsideAWall, IsLeftAlongAnotherWall) {
    const Route route = route_in(slanted_squares(), cusp, {18.4, 163.8});
    EXPECT_EQ(route.status, Status::reached);
    EXPECT_TRUE(route.stepped_out);
    EXPECT_NEAR(route.length, 9, 1e-6);
}

TEST(AHairInsideAWall, IsApproachedAlongAnotherWall) {
    const Route route = route_in(slanted_squares(), {17.6, 163.2}, cusp);
    EXPECT_EQ(route.status, Status::goal_blocked);
    EXPECT_NEAR(route.length, 8, 1e-6);
    EXPECT_NEAR(route.miss, 0, 1e-6);
}

TEST(AHairInsideAWall, IsLeftAndApproachedHoweverFineTheHair) {
    // A corner of the agent is over the line, and the longer the line, the less far.
    for (const double length : {30, 300, 3000}) {
        const ShapeScene scene{{Line{{{0, 0}, {length, 0.001}}}}, std::nullopt, 5};
        const Point inside{-4.999, 5};
        SCOPED_TRACE(length);
        const Route out = route_in(scene, inside, {-4.999, 25});
        EXPECT_EQ(out.status, Status::reached);
        EXPECT_NEAR(out.length, 20, 1e-6);
        EXPECT_NEAR(route_in(scene, {-4.999, 25}, inside).miss, 0, 1e-6);
    }
}

TEST(AHairBeyondALine, IsApproachedFromTheNearSide) {
    const ShapeScene scene{{Line{{{-50, -50}, {50.001, 50}, {-50, 50}, {-50, -50}}}}};
    const Route route = route_in(scene, {20, -20}, {-49.999, -49.999});
    EXPECT_EQ(route.status, Status::unreachable);
    EXPECT_NEAR(route.miss, 0, 1e-6);
}

} // namespace
} // namespace fourcorner::test
