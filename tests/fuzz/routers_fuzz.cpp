#include "support/brute_force.hpp"

#include <fourcorner/route/pathfinder.hpp>

#include <fuzzer/FuzzedDataProvider.h>

#include <stdexcept>

namespace {

using namespace fourcorner;

/// Reads shapes on a coarse lattice, nudged by a thousandth now and then, so that seams, pinches
/// and near misses are common.
class Shapes {
public:
    explicit Shapes(FuzzedDataProvider& input)
        : input_(input), step_(input.PickValueInArray<std::int64_t>({1, 3, 1000, 30'000'000})) {}

    Coord length(int least, int most) {
        const auto nudge = static_cast<int>(input_.ConsumeIntegralInRange(0, 7) == 7);
        return Coord::from_thousandths(input_.ConsumeIntegralInRange(least, most) * step_ + nudge);
    }

    Point point() { return {length(-12, 12), length(-12, 12)}; }

    Rect rect() {
        const Point corner = point();
        return {corner.x, corner.y, corner.x + length(1, 16), corner.y + length(1, 16)};
    }

private:
    FuzzedDataProvider& input_;
    std::int64_t step_;
};

} // namespace

/// Adds obstacles one by one, and after each holds the routers to their brute-force twin.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    FuzzedDataProvider input(data, size);
    Shapes shapes(input);
    const Coord offset = std::min(shapes.length(0, 2), offset_limit);
    const int dots = input.ConsumeIntegralInRange(min_dots, 40);
    const auto bounds = input.ConsumeBool() ? std::optional(shapes.rect()) : std::nullopt;
    const Point start = shapes.point();
    const Point goal = shapes.point();

    std::vector<Rect> obstacles;
    World world(obstacles, bounds);
    Pathfinder pathfinder(world);
    while (input.remaining_bytes() > 0 && obstacles.size() < 14) {
        obstacles.push_back(shapes.rect());
        world.add(obstacles.back());
        std::ignore = pathfinder.route(start, goal, {Router::shortest, dots, offset});
    }
    const test::BruteForce twin(obstacles, bounds, offset);
    const auto judge = [&](Pathfinder& finder, Router router) {
        const Route route = finder.route(start, goal, {router, dots, offset});
        if (const auto fault = twin.fault_in(route, router, start, goal); !fault.empty()) {
            throw std::logic_error(fault);
        }
    };
    Pathfinder baked{BakedWorld(world, offset)};
    judge(pathfinder, Router::refined);
    judge(pathfinder, Router::shortest);
    judge(baked, Router::shortest);
    return 0;
}
