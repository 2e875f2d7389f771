#include "scale.hpp"

#include "child_process.hpp"
#include "generated.hpp"
#include "race/or_throw.hpp"
#include "race/timing.hpp"

#include <fourcorner/route/pathfinder.hpp>
#include <fourcorner/scene/scene_file.hpp>

#include <support/files.hpp>

#include <fmt/format.h>

namespace fourcorner::bench {
namespace {

/// A time means nothing if the answer was not the one that it is said to be for.
Route expect_route(Pathfinder& pathfinder, Point start, Point goal, Router router, Status status) {
    Route route = pathfinder.route(start, goal, {.router = router});
    if (route.status != status) {
        throw std::runtime_error(fmt::format("{} answered {}, not {}", name_of(router),
                                             name_of(route.status), name_of(status)));
    }
    return route;
}

Route cross(const World& world, const Scene& scene, Router router) {
    Pathfinder pathfinder(world);
    const Trip& trip = scene.trips.front();
    return expect_route(pathfinder, trip.start, trip.goal, router, Status::reached);
}

Cost cost_to_cross(const std::filesystem::path& file, std::size_t obstacles, Router router,
                   int rounds) {
    std::vector<double> times;
    std::vector<double> peaks;
    for (int round = 0; round < rounds; ++round) {
        const Usage usage = usage_of([&] {
            const Scene scene = or_throw(load_scene(file)).scene;
            cross(world_of(scene), scene, router);
        });
        times.push_back(usage.ms);
        peaks.push_back(usage.peak_mb);
    }
    return {obstacles, median(times), median(peaks)};
}

/// The median times of two pieces of work that take turns.
template <class First, class Second>
Comparison compare_times(std::string what, int rounds, const First& first, const Second& second) {
    std::vector<double> firsts;
    std::vector<double> seconds;
    for (int round = 0; round < rounds; ++round) {
        firsts.push_back(mean_seconds_for(first));
        seconds.push_back(mean_seconds_for(second));
    }
    return {std::move(what), "ms", median(firsts) * 1e3, median(seconds) * 1e3};
}

} // namespace

std::vector<Growth> measure_growth(std::span<const Router> routers, std::size_t most, int rounds) {
    std::vector<Growth> growths;
    for (const Router router : routers) {
        growths.push_back({router, {}});
    }
    const test::TempFolder folder;
    const auto file = folder.path() / "scattered.json";
    for (std::size_t obstacles = 1'000; obstacles <= most; obstacles *= 10) {
        usage_of([&] { or_throw(save_scene(scattered_scene(obstacles), file)); });
        for (Growth& growth : growths) {
            growth.costs.push_back(cost_to_cross(file, obstacles, growth.router, rounds));
        }
    }
    return growths;
}

std::vector<Comparison> refined_against_shortest(std::size_t obstacles, int rounds) {
    const Scene scene = scattered_scene(obstacles);
    const World world = world_of(scene);
    const std::string what = fmt::format("refined against shortest, {} obstacles", obstacles);
    Comparison lengths{what, "units"};
    Comparison times = compare_times(
        what, rounds, [&] { lengths.value = cross(world, scene, Router::refined).length; },
        [&] { lengths.against = cross(world, scene, Router::shortest).length; });
    return {std::move(lengths), std::move(times)};
}

Comparison unreachable_against_reachable(Router router, std::size_t obstacles, int rounds) {
    const Scene scene = scattered_scene(obstacles);
    const World world = world_of(scene);
    const Trip& trip = scene.trips.front();
    Pathfinder pathfinder(world);
    const auto unreachable = [&] {
        expect_route(pathfinder, trip.start, sealed_goal(scene), router, Status::unreachable);
    };
    const auto reachable = [&] {
        expect_route(pathfinder, trip.start, trip.goal, router, Status::reached);
    };
    unreachable();
    reachable();
    return compare_times(
        fmt::format("unreachable against reachable, {}, {} obstacles", name_of(router), obstacles),
        rounds, unreachable, reachable);
}

Comparison check_against_route(const Course& course, int rounds) {
    std::vector<Requirement> requirements;
    requirements.reserve(course.trips.size());
    for (const CourseTrip& trip : course.trips) {
        requirements.push_back({.start = trip.start, .goal = trip.goal, .offset = 0});
    }
    const auto check_all = [&] {
        const World world = world_of(course.ground);
        std::ignore = check_trips(world, requirements);
        std::ignore = find_pockets(world, Regions(world, 0), requirements);
    };
    const auto route_all = [&] {
        const auto engine = live_engine(course.ground, Router::shortest);
        engine->take(course.trips);
        for (std::size_t i = 0; i < course.trips.size(); ++i) {
            std::ignore = engine->route(i);
        }
    };
    return compare_times(
        fmt::format("check against route, {} trips on {}", course.trips.size(), course.name),
        rounds, check_all, route_all);
}

Comparison check_against_route(std::size_t obstacles, int rounds) {
    const Scene scene = scattered_scene(obstacles);
    const std::array trips{requirement_for(scene.settings, scene.trips.front())};
    const auto check = [&] {
        const World world = world_of(scene);
        std::ignore = check_trips(world, trips);
        std::ignore = find_pockets(world, Regions(world, trips.front().offset), trips);
    };
    return compare_times(fmt::format("check against route, {} obstacles", obstacles), rounds, check,
                         [&] { cross(world_of(scene), scene, Router::shortest); });
}

} // namespace fourcorner::bench
