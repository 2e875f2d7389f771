#include "cliffs.hpp"

#include "awkward_scenes.hpp"
#include "child_process.hpp"
#include "race/dice.hpp"
#include "race/or_throw.hpp"
#include "race/timing.hpp"

#include <cli/run.hpp>

#include <fourcorner/scene/scene_file.hpp>

#include <support/files.hpp>

namespace fourcorner::bench {
namespace {

using Words = std::vector<std::string>;
using Report = std::function<void(const Comparison&)>;

constexpr int few_obstacles = 2'000;
constexpr int many_obstacles = 20'000;
constexpr int many_trips = 200'000;

/// Runs a command of the real program in a new process, and throws its output away.
Usage usage_of_command(const std::string& command, const Words& input, rlim_t most_seconds) {
    Words words{command};
    words.insert(words.end(), input.begin(), input.end());
    if (command == "render" || command == "export") {
        words.insert(words.end(), {"-o", "-"});
    }
    if (command != "render") {
        words.insert(words.end(), {"--threads", "1"});
    }
    const auto run = [&] {
        std::FILE* nowhere = std::fopen("/dev/null", "w");
        cli::Console console(stdin, nowhere, stderr);
        if (cli::run(words, console) == cli::Exit::bad_input) {
            throw std::runtime_error(command + " refused its input");
        }
    };
    return usage_of(run, most_seconds);
}

/// Takes turns between the two inputs, and gives up on the rounds once a run has been stopped.
void compare_sizes(std::string_view kind, const Words& few, const Words& many, int rounds,
                   const Report& report) {
    constexpr rlim_t most_seconds = 10;
    for (const std::string command : {"route", "check", "render"}) {
        std::vector<double> small;
        std::vector<double> large;
        while (std::ssize(large) < rounds && (large.empty() || std::isfinite(large.back()))) {
            small.push_back(usage_of_command(command, few, most_seconds).ms);
            large.push_back(usage_of_command(command, many, most_seconds).ms);
        }
        report({fmt::format("{} on {}, {} obstacles against {}", command, kind, many_obstacles,
                            few_obstacles),
                "ms", median(large), median(small)});
    }
}

// Files are made in a process of their own, so that this one stays small.

Words scene_input(const test::TempFolder& folder, Scene (*make)(int), int obstacles) {
    const auto file = folder.path() / fmt::format("{}.json", obstacles);
    usage_of([&] { or_throw(save_scene(make(obstacles), file)); });
    return {file};
}

Words diagonals_input(const test::TempFolder& folder, int obstacles) {
    const std::string map = fmt::format("{}.tmx", obstacles);
    const std::string trips = fmt::format("{}.jsonl", obstacles);
    usage_of([&] {
        const TiledCase made = diagonal_walls(obstacles);
        folder.write(map, made.map);
        folder.write(trips, made.trips);
    });
    return {folder.path() / map,   "--solid",  "walls",   "--trips",
            folder.path() / trips, "--router", "shortest"};
}

/// Random trips between the posts of a small grid.
Words many_trips_input(const test::TempFolder& folder) {
    constexpr int side = 16;
    usage_of([&] {
        Dice dice;
        std::string lines;
        for (int i = 0; i < many_trips; ++i) {
            const std::array at{dice.roll(0, side), dice.roll(0, side), dice.roll(0, side),
                                dice.roll(0, side)};
            lines += fmt::format("{{\"start\": [{}, {}], \"goal\": [{}, {}]}}\n", 32 * at[0] + 24,
                                 32 * at[1] + 8, 32 * at[2] + 8, 32 * at[3] + 24);
        }
        folder.write("many.jsonl", lines);
    });
    return {scene_input(folder, posts_scene, side * side).front(), "--trips",
            folder.path() / "many.jsonl"};
}

} // namespace

void measure_cliffs(int rounds, const Report& report) {
    const test::TempFolder folder;
    const std::array<std::pair<const char*, Scene (*)(int)>, 5> kinds{{{"pillars", pillars_scene},
                                                                       {"stairs", stairs_scene},
                                                                       {"posts", posts_scene},
                                                                       {"pile", pile_scene},
                                                                       {"crates", crates_scene}}};
    for (const auto& [kind, make] : kinds) {
        compare_sizes(kind, scene_input(folder, make, few_obstacles),
                      scene_input(folder, make, many_obstacles), rounds, report);
    }
    compare_sizes("diagonals", diagonals_input(folder, few_obstacles),
                  diagonals_input(folder, many_obstacles), rounds, report);

    // `route` keeps no route, so its memory is what the trips themselves take.
    const Words input = many_trips_input(folder);
    const double for_trips = usage_of_command("route", input, RLIM_INFINITY).peak_mb;
    for (const std::string command : {"export", "render", "check"}) {
        report({fmt::format("{} against route, peak memory for {} trips", command, many_trips),
                "MB", usage_of_command(command, input, RLIM_INFINITY).peak_mb, for_trips});
    }
}

} // namespace fourcorner::bench
