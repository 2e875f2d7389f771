#include <report/route_spool.hpp>

#include <gmock/gmock.h>

namespace fourcorner::report {
namespace {

Journey numbered_journey(std::size_t number) {
    Journey journey{{.status = Status::collides,
                     .waypoints = {{0, 0}},
                     .length = 2.5,
                     .miss = static_cast<double>(number),
                     .stepped_out = number % 2 == 0,
                     .dots = {},
                     .obstacles_hit = {},
                     .collisions = {{number, 7}}},
                    {number}};
    for (std::size_t i = 1; i <= number; ++i) {
        journey.route.waypoints.push_back({static_cast<double>(i), -0.25});
    }
    return journey;
}

TEST(RouteSpool, GivesBackEachRouteAndHoldsFew) {
    constexpr std::size_t count = 50;
    constexpr std::size_t most_held = 1'000;
    RouteSpool spool(count, most_held);
    for (std::size_t i = count; i-- > 0;) {
        spool.put(i, numbered_journey(i));
        EXPECT_LE(spool.bytes_held(), most_held);
        EXPECT_EQ(spool.get(count - 1).route, numbered_journey(count - 1).route);
    }
    for (std::size_t i = 0; i < count; ++i) {
        EXPECT_EQ(spool.get(i).route, numbered_journey(i).route);
        EXPECT_EQ(spool.get(i).jumps, numbered_journey(i).jumps);
    }
    EXPECT_EQ(spool.extent(3), (Rect{0, -0.25, 3, 0}));
}

TEST(RouteSpool, HasNoRouteForAnAnswerThatWasNotPut) {
    RouteSpool spool(2, 0);
    spool.put(1, numbered_journey(1));
    EXPECT_EQ(spool.get(0).route, Route());
    EXPECT_EQ(spool.extent(0), std::nullopt);
}

} // namespace
} // namespace fourcorner::report
