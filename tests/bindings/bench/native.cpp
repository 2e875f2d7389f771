// One round of the bindings' benchmark, for C++ or for C. See compare.js.
#include <fourcorner/fourcorner.h>
#include <fourcorner/import/open.hpp>
#include <fourcorner/route/pathfinder.hpp>

#include <ctime>
#include <fstream>
#include <iostream>

namespace {

using Trips = std::vector<std::pair<fourcorner_point, fourcorner_point>>;

/// Prints the microseconds that `length_of(start, goal)` takes for a trip, and the total length.
template <class LengthOf>
void time_trips(const Trips& trips, const LengthOf& length_of) {
    double total = 0;
    const std::clock_t began = std::clock();
    for (const auto& [start, goal] : trips) {
        total += length_of(start, goal);
    }
    const double microseconds = 1e6 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    std::cout << std::fixed << microseconds / static_cast<double>(trips.size()) << ' ' << total
              << '\n';
}

void time_cpp(const std::string& map, const Trips& trips) {
    const fourcorner::World world = world_of(fourcorner::open_scene(map).value().scene);
    fourcorner::Pathfinder pathfinder(world);
    fourcorner::Route route;
    time_trips(trips, [&](fourcorner_point start, fourcorner_point goal) {
        pathfinder.route_into(route, {start.x, start.y}, {goal.x, goal.y},
                              {.router = fourcorner::Router::shortest, .offset = 0});
        return route.length;
    });
}

void time_c(const std::string& map, const Trips& trips) {
    const auto require = [](fourcorner_error error) {
        if (error != FOURCORNER_OK) {
            throw std::runtime_error(fourcorner_error_message());
        }
    };
    constexpr std::uint32_t room = 10'000;
    std::vector<fourcorner_point> waypoints(room);
    fourcorner_scene* scene = nullptr;
    const fourcorner_agent point{};
    require(fourcorner_open_scene(map.c_str(), nullptr, &scene));
    require(fourcorner_set_agent(scene, &point));
    time_trips(trips, [&](fourcorner_point start, fourcorner_point goal) {
        fourcorner_route route = fourcorner_default_route();
        require(fourcorner_find_route(scene, start, goal, nullptr, waypoints.data(), room, &route));
        return route.length;
    });
    fourcorner_destroy_scene(scene);
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    Trips trips;
    std::ifstream file(words.at(2));
    for (fourcorner_point start{}, goal{}; file >> start.x >> start.y >> goal.x >> goal.y;) {
        trips.emplace_back(start, goal);
    }
    for (int pass = 0; pass < 5; ++pass) {
        (words.at(0) == "c" ? time_c : time_cpp)(words.at(1), trips);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << "\nUsage: fourcorner-bench-native c|cpp MAP TRIPS\n";
    return 2;
}
