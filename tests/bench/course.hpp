#pragma once

#include "grid.hpp"

#include <filesystem>

namespace fourcorner::bench {

struct CourseTrip {
    Point start;
    Point goal;
    /// The length that the trips file records, or else that of `shortest`. None if there is no
    /// route.
    std::optional<double> optimum{};
};

/// A cell halfway along a trip's shortest route, which the trip can still get round once blocked.
struct Edit {
    std::size_t trip = 0;
    Cell cell;
};

/// All that the engines are asked about one map. The agent's offset is 0.
struct Course {
    std::string name;
    Grid grid;
    /// Never empty.
    std::vector<CourseTrip> trips;
    std::vector<Edit> edits;
};

/// These throw `std::runtime_error` with a message for the user.
[[nodiscard]] Course load_course(const std::filesystem::path& map,
                                 const std::filesystem::path& trips);

/// With the trips in NAME.trips.jsonl or NAME.map.scen beside the map, or else with random ones.
[[nodiscard]] Course load_course(const std::filesystem::path& map);

/// With random trips between cells that are joined.
[[nodiscard]] Course course_on(std::string name, Grid grid);

/// The Moving AI maps in a folder, by name.
[[nodiscard]] std::vector<std::filesystem::path> maps_in(const std::filesystem::path& folder);

} // namespace fourcorner::bench
