#include "cliffs.hpp"
#include "doors.hpp"
#include "frames.hpp"
#include "generated.hpp"
#include "many_levels.hpp"
#include "plot.hpp"
#include "race/or_throw.hpp"
#include "race/variants.hpp"
#include "report.hpp"

#include <fourcorner/scene/disk.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace fourcorner::bench {
namespace {

struct Request {
    std::filesystem::path map;
    std::filesystem::path trips;
    std::vector<std::string> engines;
    int rounds = 3;
    bool json = false;
    bool scale = false;
    bool frames = false;
    bool doors = false;
    bool levels = false;
    bool shapes = false;
    bool cliffs = false;
    std::size_t up_to = max_obstacles;
    std::filesystem::path plot;

    [[nodiscard]] bool wants(std::string_view engine) const {
        return std::ranges::find(engines, engine) != engines.end();
    }
};

void declare_options(CLI::App& app, Request& request) {
    for (const Entrant& entrant : all_entrants) {
        request.engines.emplace_back(entrant.name);
    }
    app.add_option("MAP", request.map,
                   "A Moving AI map, a scene, or a folder of them. With none, maps are generated")
        ->check(CLI::ExistingPath);
    app.add_option(
           "TRIPS", request.trips,
           "A JSON Lines or .scen file. With none, the one beside the map, or else random trips")
        ->check(CLI::ExistingFile);
    app.add_option("--engines", request.engines, "Run only these, with commas between")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(request.engines));
    app.add_option("--rounds", request.rounds, "Take the median of this many runs")
        ->capture_default_str()
        ->check(CLI::Range(1, 1000));
    app.add_flag("--json", request.json, "Print one JSON object a line");
    CLI::Option* const scale = app.add_flag(
        "--scale", request.scale, "Measure large scenes instead, and check against route on MAP");
    app.add_option("--up-to", request.up_to, "The most obstacles in a scene")
        ->capture_default_str()
        ->check(CLI::Range(std::size_t{1'000}, max_obstacles))
        ->needs(scale);
    app.add_option("--plot", request.plot, "Draw time against size into this SVG file")
        ->needs(scale);
    app.add_flag("--doors", request.doors, "Measure check among doors and keys instead")
        ->excludes(scale);
    app.add_flag("--levels", request.levels, "Measure check on projects of many levels instead")
        ->excludes(scale);
    app.add_flag("--shapes", request.shapes,
                 "Measure slanted walls against upright ones, and a round agent against a square, "
                 "instead")
        ->excludes(scale);
    app.add_flag("--cliffs", request.cliffs, "Measure the commands on awkward scenes instead")
        ->excludes(scale);
#ifdef FOURCORNER_BENCH_FRAMES
    app.add_flag("--frames", request.frames,
                 "Measure the editor's frames instead, during a drag. MAP may be a scene")
        ->excludes(scale);
#endif
    app.footer(
        "Times are processor time, and each ratio is against the best set-up of Detour that ran.\n"
        "The exit status is 1 if shortest or baked was not exact, or any route beat the "
        "optimum.\n\n"
        "Examples:\n"
        "  fourcorner-bench maps/\n"
        "  fourcorner-bench arena.map arena.map.scen --engines detour-16,shortest --json\n"
        "  fourcorner-bench --shapes maps/\n"
        "  fourcorner-bench --scale --plot scale.svg");
}

Course named_course(const Request& request) {
    return request.trips.empty() ? load_course(request.map)
                                 : load_course(request.map, request.trips);
}

/// Each is loaded only when its turn comes.
std::vector<std::function<Course()>> courses_for(const Request& request) {
    if (request.map.empty()) {
        return {boulders_course, rooms_course, maze_course};
    }
    if (!is_directory(request.map) || !request.trips.empty()) {
        return {[&request] { return named_course(request); }};
    }
    std::vector<std::function<Course()>> courses;
    for (const auto& map : maps_in(request.map)) {
        courses.emplace_back([map] { return load_course(map); });
    }
    return courses;
}

bool run_races(const Request& request) {
    std::vector<Race> races;
    bool exact = true;
    for (const auto& load : courses_for(request)) {
        const Course course = load();
        std::vector<Entrant> engines;
        std::ranges::copy_if(course.ground.shapes.empty() ? all_entrants : scene_entrants,
                             std::back_inserter(engines),
                             [&](const Entrant& entrant) { return request.wants(entrant.name); });
        races.push_back(run_race(course, engines, request.rounds));
        if (request.json) {
            print_json(races.back());
        } else {
            if (races.size() == 1) {
                print_table_head();
            }
            print_table_rows(races.back());
        }
        std::fflush(stdout);
        for (const std::string& fault : faults_in(races.back())) {
            fmt::print(stderr, "{}\n", fault);
            exact = false;
        }
    }
    // The means are those of the maps. A scene takes the other engine, and other set-ups of Detour.
    std::erase_if(races, std::mem_fn(&Race::is_scene));
    if (!request.json && races.size() > 1) {
        print_table_means(races);
    }
    return exact;
}

bool run_variants(const Request& request) {
    bool exact = true;
    for (const auto& load : courses_for(request)) {
        const Course course = load();
        if (!course.ground.shapes.empty()) {
            continue;
        }
        const VariantRace race = race_variants(course, request.rounds);
        for (const Comparison& comparison : race.comparisons) {
            request.json ? print_json(comparison) : print_table(comparison);
        }
        std::fflush(stdout);
        for (const std::string& fault : race.faults) {
            fmt::print(stderr, "{}\n", fault);
            exact = false;
        }
    }
    return exact;
}

void run_scale(const Request& request) {
    const auto print = [&](const auto& result) {
        request.json ? print_json(result) : print_table(result);
        std::fflush(stdout);
    };
    std::vector<Router> routers;
    std::ranges::copy_if(std::array{Router::refined, Router::shortest}, std::back_inserter(routers),
                         [&](Router router) { return request.wants(name_of(router)); });
    if (routers.empty()) {
        throw std::runtime_error(
            "--scale measures refined and shortest, and --engines names neither");
    }
    const std::vector<Growth> growths = measure_growth(routers, request.up_to, request.rounds);
    print(growths);
    if (!request.plot.empty()) {
        or_throw(write_file(request.plot, plot_of(growths)));
    }

    const std::size_t obstacles = std::min<std::size_t>(request.up_to, 100'000);
    if (routers.size() == 2) {
        std::ranges::for_each(refined_against_shortest(obstacles, request.rounds), print);
    }
    for (const Router router : routers) {
        print(unreachable_against_reachable(router, obstacles, request.rounds));
    }
    print(check_against_route(obstacles, request.rounds));
    print(check_against_route(courses_for(request).front()(), request.rounds));
}

void run_checks(const Request& request) {
    const auto measure = request.cliffs  ? measure_cliffs
                         : request.doors ? measure_doors
                                         : measure_many_levels;
    measure(request.rounds, [&](const Comparison& comparison) {
        request.json ? print_json(comparison) : print_table(comparison);
        std::fflush(stdout);
    });
}

int run_bench(int argc, char** argv) {
    CLI::App app("Times Fourcorner's routers beside Detour, in turn, on one thread.",
                 "fourcorner-bench");
    Request request;
    declare_options(app, request);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
#ifdef FOURCORNER_BENCH_FRAMES
    if (request.frames) {
        const auto comparisons =
            request.map.empty() ? frames_while_dragging(scattered_scene(100'000), "100000")
                                : frames_while_dragging(scene_to_drag(request.map, request.trips),
                                                        request.map.stem().string());
        for (const Comparison& comparison : comparisons) {
            request.json ? print_json(comparison) : print_table(comparison);
        }
        return 0;
    }
#endif
    if (request.doors || request.levels || request.cliffs) {
        run_checks(request);
        return 0;
    }
    if (request.scale) {
        run_scale(request);
        return 0;
    }
    return (request.shapes ? run_variants(request) : run_races(request)) ? 0 : 1;
}

} // namespace
} // namespace fourcorner::bench

int main(int argc, char** argv) {
    try {
        return fourcorner::bench::run_bench(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "fourcorner-bench: %s\n", error.what());
        return 2;
    }
}
