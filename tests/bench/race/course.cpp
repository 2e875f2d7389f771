#include "course.hpp"

#include "dice.hpp"
#include "or_throw.hpp"

#include <fourcorner/follow/walk.hpp>
#include <fourcorner/import/open.hpp>
#include <fourcorner/import/trips_file.hpp>
#include <fourcorner/route/pathfinder.hpp>

#include <nlohmann/json.hpp>

#include <fstream>
#include <set>

namespace fourcorner::bench {
namespace {

constexpr std::size_t random_trip_count = 200;
constexpr std::size_t fresh_trip_count = 1000;
constexpr std::size_t edit_count = 20;

/// The `length` on each line of a JSON Lines file. The trips reader passes over that key.
std::vector<double> recorded_lengths(const std::filesystem::path& trips) {
    std::vector<double> lengths;
    std::ifstream file(trips);
    for (std::string line; std::getline(file, line);) {
        const auto trip = nlohmann::json::parse(line, nullptr, false);
        if (trip.contains("length") && trip["length"].is_number()) {
            lengths.push_back(trip["length"]);
        }
    }
    return lengths;
}

/// A scene's cells are as small as leaves it this many along its longer side. For a level of 250 m
/// that is 0.25 m, and Recast's own samples use 0.3 m.
constexpr double cells_across_a_scene = 1000;

Ground load_ground(const std::filesystem::path& map) {
    if (kind_of(map) == FileKind::moving_ai_map) {
        return {load_grid(map)};
    }
    const Scene scene = or_throw(open_scene(map)).scene;
    if (!scene.bounds || scene.obstacles.empty()) {
        throw std::runtime_error(map.string() + ": a scene needs bounds and obstacles");
    }
    const double side = std::max(scene.bounds->width(), scene.bounds->height()).units();
    Ground ground{rasterised(world_of(scene), side / cells_across_a_scene), {}, scene.bounds};
    std::ranges::transform(scene.obstacles, std::back_inserter(ground.shapes), shape_of);
    return ground;
}

Cell cell_halfway_along(const Grid& grid, const Route& route) {
    const Position middle =
        in_cells(grid, pose_at(Walk(route.waypoints), route.length / 2, 1).position);
    return {static_cast<int>(middle.x), static_cast<int>(middle.y)};
}

std::optional<double> optimum_of(Pathfinder& pathfinder, const Ground& ground, Point start,
                                 Point goal) {
    const Route route = pathfinder.route(start, goal, ground.options());
    return route.status == Status::reached ? std::optional{route.length} : std::nullopt;
}

/// It must not come from the code that follows edits, which it is to check.
std::optional<double> optimum_after(const Edit& edit, Ground ground) {
    fill(ground.grid, edit.cell, 1, 1, true);
    if (!ground.shapes.empty()) {
        ground.shapes.push_back(edit.obstacle);
    }
    const World rebuilt = world_of(ground);
    Pathfinder afresh(rebuilt);
    return optimum_of(afresh, ground, edit.before.start, edit.before.goal);
}

/// Spread evenly over the trips, since trips files run from short to long.
std::vector<Edit> plan_edits(const Ground& ground, std::span<const CourseTrip> trips) {
    const Grid& grid = ground.grid;
    const World world = world_of(ground);
    Pathfinder pathfinder(world);
    std::vector<Edit> edits;
    const std::size_t stride = std::max<std::size_t>(1, trips.size() / edit_count);
    for (std::size_t i = stride / 2; i < trips.size(); i += stride) {
        const CourseTrip& trip = trips[i];
        if (trip.optimum.value_or(0) == 0) {
            continue;
        }
        const Cell cell =
            cell_halfway_along(grid, pathfinder.route(trip.start, trip.goal, ground.options()));
        if (!is_free(grid, cell)) {
            continue;
        }
        Edit edit{cell, rect_of(grid, cell), trip, {trip.start, trip.goal}};
        edit.after.optimum = optimum_after(edit, ground);
        if (edit.after.optimum) {
            edits.push_back(std::move(edit));
        }
    }
    return edits;
}

/// Up to `count` trips between the centres of connected cells. None has the ends of another, or of
/// one of `asked`.
std::vector<CourseTrip> seeded_trips(const Ground& ground, std::size_t count,
                                     std::span<const CourseTrip> asked) {
    using End = std::pair<Coord, Coord>;
    std::set<std::pair<End, End>> taken;
    const auto take = [&](Point start, Point goal) {
        return taken.insert(std::minmax({End{start.x, start.y}, End{goal.x, goal.y}})).second;
    };
    for (const CourseTrip& trip : asked) {
        take(trip.start, trip.goal);
    }

    const Grid& grid = ground.grid;
    const World world = world_of(ground);
    Pathfinder pathfinder(world);
    Dice dice;
    const auto any_cell = [&] { return Cell{dice.roll(0, grid.width), dice.roll(0, grid.height)}; };
    std::vector<CourseTrip> trips;
    for (int tries = 0; tries < 1'000'000 && trips.size() < count; ++tries) {
        const std::array cells{any_cell(), any_cell()};
        const Point start = centre_of(grid, cells[0]);
        const Point goal = centre_of(grid, cells[1]);
        if (!is_free(grid, cells[0]) || !is_free(grid, cells[1]) || start == goal ||
            !take(start, goal)) {
            continue;
        }
        if (const auto optimum = optimum_of(pathfinder, ground, start, goal)) {
            trips.push_back({start, goal, optimum});
        }
    }
    return trips;
}

Course course_of(std::string name, Ground ground, std::vector<CourseTrip> trips) {
    if (trips.empty()) {
        throw std::runtime_error(name + ": there are no trips to time");
    }
    auto fresh_trips = seeded_trips(ground, fresh_trip_count, trips);
    auto edits = plan_edits(ground, trips);
    return {std::move(name), std::move(ground), std::move(trips), std::move(fresh_trips),
            std::move(edits)};
}

} // namespace

World world_of(const Ground& ground) {
    return ground.shapes.empty() ? world_of(ground.grid)
                                 : World::of_shapes(ground.shapes, ground.bounds);
}

Course load_course(const std::filesystem::path& map, const std::filesystem::path& trips) {
    Ground ground = load_ground(map);
    const std::vector<Trip> listed = or_throw(load_trips(trips));
    const std::vector<double> lengths = recorded_lengths(trips);
    const World world = world_of(ground);
    Pathfinder pathfinder(world);
    // The lengths that are published with the Iron Harvest scenes are good to no more.
    const double error = ground.shapes.empty() ? CourseTrip{}.error : 0.01;
    std::vector<CourseTrip> timed;
    timed.reserve(listed.size());
    for (const Trip& trip : listed) {
        timed.push_back(lengths.size() == listed.size()
                            ? CourseTrip{trip.start, trip.goal, lengths[timed.size()], error}
                            : CourseTrip{trip.start, trip.goal,
                                         optimum_of(pathfinder, ground, trip.start, trip.goal)});
    }
    return course_of(map.stem().string(), std::move(ground), std::move(timed));
}

Course load_course(const std::filesystem::path& map) {
    for (const char* const extension : {".trips.jsonl", ".map.scen"}) {
        if (const auto trips = std::filesystem::path(map).replace_extension(extension);
            exists(trips)) {
            return load_course(map, trips);
        }
    }
    return course_on(map.stem().string(), load_ground(map));
}

Course course_on(std::string name, Ground ground) {
    auto trips = seeded_trips(ground, random_trip_count, {});
    return course_of(std::move(name), std::move(ground), std::move(trips));
}

Course with_agent(Course course, Coord offset, const Agent& agent) {
    course.ground.offset = offset;
    course.ground.agent = agent;
    const World world = world_of(course.ground);
    Pathfinder pathfinder(world);
    const auto solve = [&](CourseTrip& trip) {
        trip.optimum = optimum_of(pathfinder, course.ground, trip.start, trip.goal);
    };
    // In another order than they are timed in, so that an answer that rests on earlier ones shows.
    std::ranges::for_each(course.fresh_trips.rbegin(), course.fresh_trips.rend(), solve);
    std::ranges::for_each(course.trips, solve);
    for (Edit& edit : course.edits) {
        solve(edit.before);
        edit.after.optimum = optimum_after(edit, course.ground);
    }
    return course;
}

std::vector<std::filesystem::path> maps_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> maps;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::filesystem::path& file = entry.path();
        if (file.extension() == ".map" ||
            (file.extension() == ".json" &&
             exists(std::filesystem::path(file).replace_extension(".trips.jsonl")))) {
            maps.push_back(file);
        }
    }
    if (maps.empty()) {
        throw std::runtime_error(folder.string() + ": there is no .map file in this folder");
    }
    std::ranges::sort(maps);
    return maps;
}

} // namespace fourcorner::bench
