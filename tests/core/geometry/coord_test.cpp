#include <fourcorner/geometry/rect.hpp>

#include <gtest/gtest.h>

#include <limits>

namespace fourcorner {

TEST(Coord, RoundsToThousandthsWithHalvesAwayFromZero) {
    EXPECT_EQ(Coord(1.2344).thousandths(), 1234);
    EXPECT_EQ(Coord(1.2345).thousandths(), 1235);
    EXPECT_EQ(Coord(-1.2345).thousandths(), -1235);
    EXPECT_EQ(Coord(999'999.9994).thousandths(), 999'999'999);
}

TEST(Coord, PutsWhatIsNotANumberOutOfRange) {
    EXPECT_FALSE(in_range(Coord(std::numeric_limits<double>::quiet_NaN())));
    EXPECT_FALSE(in_range(Coord(-1e300)));
    EXPECT_TRUE(in_range(Coord(-1e6)));
}

TEST(Rect, RoundsEachEdgeSoThatDecimalWallsTouch) {
    EXPECT_EQ(Rect::from_size(0.7, 0, 0.1, 1).right, Coord(0.8));
    EXPECT_EQ(Rect::from_size(0.7005, 0, 0.1, 1).right, Coord(0.8005));
    EXPECT_EQ(Rect::from_size(0.0004, 0, 0.0004, 1).right, Coord(0.001));
}

TEST(Rect, SeparationIsWhatASquareMustPass) {
    EXPECT_EQ(separation({0, 0, 96, 97}, {104, 103, 200, 200}), Coord(8));
    EXPECT_EQ(separation({0, 0, 10, 10}, {10, 10, 20, 20}), Coord(0));
    EXPECT_LT(separation({0, 0, 10, 10}, {9, 9, 20, 20}), Coord(0));
}

} // namespace fourcorner
