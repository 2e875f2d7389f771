#include <support/printers.hpp>

#include <editor/tools/clearances.hpp>
#include <editor/tools/snapping.hpp>

#include <gtest/gtest.h>

namespace fourcorner::editor {

namespace {

/// One wall that is off the grid of 20, seen at a unit a pixel.
class BesideAWall : public testing::Test {
protected:
    BesideAWall() {
        Scene scene;
        scene.obstacles.push_back({{107, 50, 133, 150}});
        document.reset(scene);
    }

    Document document;
    Rect view{0, 0, 800, 600};
    Snapper snapper{document, view};
};

TEST_F(BesideAWall, AnEdgeInReachWinsOverTheGrid) {
    EXPECT_EQ(snapper.corner({136, 304}), (Point{133, 300}));
    EXPECT_EQ(snapper.corner({146, 304}), (Point{140, 300}));
}

TEST_F(BesideAWall, EitherEdgeOfWhatIsMovedMaySnap) {
    EXPECT_EQ(snapper.shift({0, 60, 40, 80}, {69, 0}), (Point{67, 0}));
}

TEST_F(BesideAWall, ALevelDragKeepsAHeightThatIsOffTheGrid) {
    EXPECT_EQ(snapper.shift({300, 303, 340, 323}, {62, 1}), (Point{60, 0}));
}

TEST_F(BesideAWall, WhatIsSelectedDoesNotAttract) {
    document.select(Selection::of({0}));
    EXPECT_EQ(snapper.corner({136, 304}), (Point{140, 300}));
}

TEST_F(BesideAWall, WithSnappingOffNumbersAreAsShortAsTheZoomAllows) {
    snapper.on = false;
    EXPECT_EQ(snapper.corner({136.318, 304}), (Point{136, 304}));
    snapper.pixel = 0.01;
    EXPECT_EQ(snapper.corner({136.318, 304}), (Point{136.32, 304}));
}

TEST_F(BesideAWall, AGapIsTightOnlyBelowTheAgentsWidth) {
    EXPECT_FALSE(clearances_of(document, {143, 60, 160, 80}, view, 1, 5).at(0).tight);
    EXPECT_TRUE(clearances_of(document, {142.999, 60, 160, 80}, view, 1, 5).at(0).tight);
    EXPECT_TRUE(clearances_of(document, {133, 60, 160, 80}, view, 1, 5).empty());
}

TEST_F(BesideAWall, NoGapIsMeasuredThroughIt) {
    document.apply({.name = "Draw", .obstacles = {{1, Obstacle{{20, 0, 40, 400}}}}});
    EXPECT_TRUE(clearances_of(document, {120, 60, 160, 80}, view, 1, 5).empty());
    EXPECT_EQ(clearances_of(document, {120, 140, 160, 300}, view, 1, 5).at(0).width, 80);
}

TEST_F(BesideAWall, AGapAcrossACornerCountsIfItIsTight) {
    EXPECT_EQ(clearances_of(document, {140, 153, 160, 170}, view, 1, 5).at(0).width, 7);
    EXPECT_TRUE(clearances_of(document, {140, 163, 160, 170}, view, 1, 5).empty());
}

} // namespace

} // namespace fourcorner::editor
