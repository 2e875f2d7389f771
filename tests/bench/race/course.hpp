#pragma once

#include "grid.hpp"

#include <fourcorner/route/route.hpp>

#include <filesystem>

namespace fourcorner::bench {

struct CourseTrip {
    Point start;
    Point goal;
    /// The length that the trips file records, or else that of `shortest` in a pathfinder that is
    /// not timed. None if there is no route.
    std::optional<double> optimum{};
    /// How far an exact answer may be from that.
    double error = 1e-6;
};

/// The walls and the agent of a course.
struct Ground {
    /// What Detour is given. The routers are given it too, unless there are `shapes`.
    Grid grid;
    /// The true walls, which `grid` then only comes near to.
    std::vector<Shape> shapes{};
    std::optional<Rect> bounds{};
    /// Only the routers take an offset above 0.
    Coord offset = 0;
    Agent agent{};

    [[nodiscard]] RouteOptions options(Router router = Router::shortest) const {
        return {.router = router, .offset = offset, .agent = agent};
    }
};

[[nodiscard]] World world_of(const Ground& ground);

/// Blocks a cell halfway along a trip's shortest route. The trip can still get round it.
struct Edit {
    Cell cell;
    Shape obstacle;
    /// The trip with its optimum before the edit, and with its optimum in a new world that has it.
    CourseTrip before;
    CourseTrip after;
};

/// All that the engines are asked about one map.
struct Course {
    std::string name;
    Ground ground;
    /// For the first pass. Never empty.
    std::vector<CourseTrip> trips;
    /// Seeded trips between connected cells. None repeats another or one of `trips`, in either
    /// direction. It is empty only on a map so small that `trips` leaves none.
    std::vector<CourseTrip> fresh_trips;
    std::vector<Edit> edits;
};

/// `map` is a Moving AI map, or a scene that has bounds. These throw `std::runtime_error` with a
/// message for the user.
[[nodiscard]] Course load_course(const std::filesystem::path& map,
                                 const std::filesystem::path& trips);

/// With the trips in NAME.trips.jsonl or NAME.map.scen beside the map, or else with random ones.
[[nodiscard]] Course load_course(const std::filesystem::path& map);

/// With random trips between cells that are joined.
[[nodiscard]] Course course_on(std::string name, Ground ground);

/// The same trips and edits for another agent, with their optimal lengths worked out anew.
[[nodiscard]] Course with_agent(Course course, Coord offset, const Agent& agent);

/// The Moving AI maps in a folder, and the scenes that have a trips file beside them, by name.
[[nodiscard]] std::vector<std::filesystem::path> maps_in(const std::filesystem::path& folder);

} // namespace fourcorner::bench
