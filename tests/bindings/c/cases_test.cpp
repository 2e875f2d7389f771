#include "scene_handle.hpp"
#include "support/files.hpp"

#include <cli/run.hpp>

#include <fourcorner/route/pathfinder.hpp>
#include <fourcorner/scene/scene_file.hpp>

#include <nlohmann/json.hpp>

#include <fstream>

namespace fourcorner::test {
namespace {

using Json = nlohmann::ordered_json;

/// Calls `judge(file)` with a scene file for each case in a file of tests/cases.
template <class Judge>
void for_each_case(const std::string& name, const Judge& judge) {
    const TempFolder folder;
    std::ifstream cases(source_path("tests/cases/" + name + ".jsonl"));
    int count = 0;
    for (std::string line; std::getline(cases, line); ++count) {
        const Json known = Json::parse(line);
        SCOPED_TRACE(known["name"].get<std::string>());
        judge(folder.write("case.json", known["scene"].dump()));
    }
    EXPECT_GT(count, 0) << name;
}

std::vector<Json> lines_without_file(const std::string& text) {
    std::vector<Json> lines;
    std::istringstream in(text);
    for (std::string line; std::getline(in, line);) {
        lines.emplace_back(Json::parse(line)).erase("file");
    }
    return lines;
}

void expect_the_command_lines_check(const std::filesystem::path& file) {
    const TempFolder folder;
    const std::filesystem::path printed = folder.path() / "printed";
    std::FILE* out = std::fopen(printed.string().c_str(), "wb");
    std::FILE* messages = std::fopen((folder.path() / "messages").string().c_str(), "wb");
    cli::Exit exit{};
    {
        cli::Console console(stdin, out, messages);
        exit = cli::run(std::vector<std::string>{"check", file.string(), "--json"}, console);
    }
    std::fclose(out);
    std::fclose(messages);

    const SceneHandle scene = opened(file);
    const fourcorner_report report = report_on(scene);
    EXPECT_EQ(lines_without_file(report.json), lines_without_file(contents_of(printed)));
    EXPECT_EQ(report.passed, exit == cli::Exit::answered);
}

void expect_the_librarys_route(const std::filesystem::path& file) {
    const Scene scene = load_scene(file).value().scene;
    const Trip& trip = scene.trips.at(0);
    const RouteOptions native = options_for(scene.settings, trip);
    const World world = world_of(scene);
    const Route expected = Pathfinder(world).route(trip.start, trip.goal, native);

    const Agent body = scaled(native.agent, native.offset);
    const fourcorner_agent agent{static_cast<std::int32_t>(body.shape), body.width.units(),
                                 body.height.units()};
    const fourcorner_route_options options{sizeof options, static_cast<std::int32_t>(native.router),
                                           &agent, native.dots};
    const FoundRoute route = route_in(opened(file), {trip.start.x.units(), trip.start.y.units()},
                                      {trip.goal.x.units(), trip.goal.y.units()}, &options);
    std::vector<Position> waypoints(route.waypoints.size());
    std::ranges::transform(route.waypoints, waypoints.begin(), [](fourcorner_point at) {
        return Position{at.x, at.y};
    });
    EXPECT_EQ(fourcorner_status_name(route.status), name_of(expected.status));
    EXPECT_EQ(waypoints, expected.waypoints);
    EXPECT_EQ(std::tuple(route.length, route.miss, route.stepped_out),
              std::tuple(expected.length, expected.miss, expected.stepped_out));
}

TEST(CCases, RoutesAreThoseOfTheLibrary) {
    for (const char* name : {"classic", "shortest", "shapes"}) {
        for_each_case(name, expect_the_librarys_route);
    }
}

TEST(CCases, ChecksAreThoseOfTheCommandLine) {
    for (const char* name : {"check", "dungeons"}) {
        for_each_case(name, expect_the_command_lines_check);
    }
    expect_the_command_lines_check(source_path("examples/crypt/fourcorner.json"));
}

} // namespace
} // namespace fourcorner::test
