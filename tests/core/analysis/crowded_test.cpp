#include "support/random_world.hpp"

#include <fourcorner/analysis/check.hpp>
#include <fourcorner/analysis/detail/piece_pairs.hpp>
#include <fourcorner/analysis/slits.hpp>

#include <gmock/gmock.h>

#include <random>

namespace fourcorner::test {
namespace {

/// Rectangles with whole corners, whose top left ones lie in a square of side `spread`.
std::vector<Rect> heap_of(std::uint32_t seed, std::size_t count, unsigned spread, unsigned least,
                          unsigned most) {
    std::mt19937 random(seed);
    const auto roll = [&](unsigned low, unsigned high) {
        return static_cast<int>(low + random() % (high - low));
    };
    std::vector<Rect> rects;
    while (rects.size() < count) {
        const std::array numbers{roll(0, spread), roll(0, spread), roll(least, most),
                                 roll(least, most)};
        rects.push_back(Rect::from_size(numbers[0], numbers[1], numbers[2], numbers[3]));
    }
    return rects;
}

/// The rule for a slit, applied to one pair with every other rectangle looked at.
bool have_a_slit(std::span<const Rect> all, const Rect& a, const Rect& b, Coord limit) {
    if (separation(a, b) <= 0 || separation(a, b) >= limit) {
        return false;
    }
    const auto [left, right] = std::minmax({std::max(a.left, b.left), std::min(a.right, b.right)});
    const auto [top, bottom] = std::minmax({std::max(a.top, b.top), std::min(a.bottom, b.bottom)});
    const bool face_to_face =
        (a.left < b.right && b.left < a.right) || (a.top < b.bottom && b.top < a.bottom);
    return std::ranges::none_of(all, [&](const Rect& other) {
        const Coord apart = separation(other, {left, top, right, bottom});
        return &other != &a && &other != &b && (face_to_face ? apart < 0 : apart <= 0);
    });
}

TEST(Slits, InAHeapAreThoseThatEveryPairGives) {
    std::size_t total = 0;
    for (const std::uint32_t seed : seeds(30)) {
        const std::vector<Rect> rects = heap_of(seed, 50, 20 + seed % 30, 1, 14);
        std::vector<std::pair<ObstacleId, ObstacleId>> expected;
        for (ObstacleId a = 0; a < rects.size(); ++a) {
            for (ObstacleId b = a + 1; b < rects.size(); ++b) {
                if (have_a_slit(rects, rects[a], rects[b], 2.001)) {
                    expected.emplace_back(a, b);
                }
            }
        }
        std::vector<std::pair<ObstacleId, ObstacleId>> found;
        for (const Gap& slit : find_slits(World(rects), 2.001)) {
            found.emplace_back(slit.first, slit.second.value());
        }
        EXPECT_EQ(found, expected) << "seed " << seed;
        total += found.size();
    }
    EXPECT_GT(total, 100U);
}

/// The same rectangles as polygons, which the general engine takes.
World world_of_outlines(std::span<const Rect> rects) {
    std::vector<Shape> shapes;
    for (const Rect& rect : rects) {
        shapes.emplace_back(detail::outline_of(rect));
    }
    return World::of_shapes(shapes, std::nullopt);
}

TEST(PileOfPolygons, HasNoPairsDeepWithinIt) {
    const std::vector<Rect> rects = heap_of(1, 300, 500, 100, 500);
    const World world = world_of_outlines(rects);
    const detail::PieceTable pieces(detail::ShapeSpace(detail::Space(world, {})));
    // Their edges cross about 40,000 times.
    EXPECT_LT(shut_pairs(pieces, detail::Gauge({}), 4'000).size(), 8'000U);
}

TEST(PileOfPolygons, LeavesTheSameGroundAsItsRectangles) {
    for (const std::uint32_t seed : seeds(3)) {
        const std::vector<Rect> rects = heap_of(seed, 80, 300, 20, 90);
        const World boxes(rects);
        const World outlines = world_of_outlines(rects);
        const Regions regions(boxes, 0.25);
        EXPECT_EQ(Regions(outlines, 0.25).all().size(), regions.all().size());
        std::vector<Requirement> trips;
        for (const Region& region : regions.all().subspan(1)) {
            trips.push_back({.start = {-20, -20}, .goal = region.at, .offset = 0.25});
        }
        ASSERT_FALSE(trips.empty());
        for (const Verdict& verdict : check_trips(outlines, trips)) {
            EXPECT_EQ(verdict.status, Status::unreachable) << "seed " << seed;
        }
    }
}

TEST(Check, MissesByAsMuchWhenEveryTripHasItsOwnOffset) {
    for (const AgentShape shape : {AgentShape::box, AgentShape::round}) {
        std::vector<Rect> rects = heap_of(1, 60, 200, 5, 25);
        // This one makes the world large, so that only the ground round each goal is mapped.
        rects.push_back(Rect::from_size(5'000, 5'000, 10, 10));
        const World world(rects);
        std::vector<Requirement> trips;
        for (const Rect& place : heap_of(2, 16, 200, 1, 2)) {
            const double offset = 4 + 0.37 * static_cast<double>(trips.size());
            trips.push_back({.start = {-40, 100},
                             .goal = {place.left, place.top},
                             .offset = offset,
                             .within = trips.size() % 2 == 0 ? 0 : 30,
                             .agent = {shape}});
        }
        const std::vector<Verdict> verdicts = check_trips(world, trips);
        EXPECT_GT(std::ranges::count(verdicts, Status::unreachable, &Verdict::status), 0);
        for (std::size_t i = 0; i < trips.size(); ++i) {
            const Regions regions(world, trips[i].offset, trips[i].agent, {});
            const Position nearest =
                regions.nearest_positions(trips[i].goal, regions.at(trips[i].start)).at(0);
            EXPECT_NEAR(verdicts[i].miss, distance(nearest, to_position(trips[i].goal)), 1e-3)
                << "trip " << i;
        }
    }
}

} // namespace
} // namespace fourcorner::test
