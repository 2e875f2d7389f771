#include "scene_handle.hpp"
#include "support/files.hpp"

#include <cmath>

namespace fourcorner::test {
namespace {

using testing::HasSubstr;

/// A gate shuts off the right half, and its key is on the left.
constexpr const char* gated =
    R"({"version": 2, "bounds": {"x": 0, "y": 0, "width": 300, "height": 100},
    "obstacles": [{"x": 20, "y": 0, "width": 10, "height": 10, "name": "crate"},
                  {"x": 140, "y": 0, "width": 20, "height": 100, "name": "gate", "needs": ["key"]}],
    "landmarks": [{"name": "key", "at": [60, 20], "gives": ["key"]}],
    "trips": [{"start": [20, 50], "goal": [280, 50], "expect": "always"}]})";
constexpr const char* empty = R"({"version": 2})";
constexpr fourcorner_point west{20, 50};
constexpr fourcorner_point east{280, 50};

fourcorner_shape rectangle(fourcorner_rect rect) {
    fourcorner_shape shape = fourcorner_default_shape();
    shape.rect = rect;
    return shape;
}

fourcorner_shape through(std::int32_t kind, const std::vector<fourcorner_point>& points,
                         double radius = 0) {
    return {sizeof(fourcorner_shape),
            kind,
            {},
            radius,
            points.data(),
            static_cast<std::uint32_t>(points.size())};
}

TEST(CScene, RoutesRoundEachKindOfShapeUntilItIsMovedOrRemoved) {
    const std::vector<fourcorner_point> corners{{150, 20}, {170, 80}, {130, 80}};
    const std::vector<fourcorner_point> centre{{150, 50}};
    for (const fourcorner_shape& shape :
         {rectangle({140, 20, 20, 60}), through(FOURCORNER_POLYGON, corners),
          through(FOURCORNER_LINE, corners, 2), through(FOURCORNER_CIRCLE, centre, 30)}) {
        const SceneHandle scene = scene_with(empty);
        std::uint32_t id = 9;
        expect_ok(fourcorner_add_obstacle(scene.get(), &shape, &id));
        const double round_it = route_in(scene, west, east).length;
        EXPECT_GT(round_it, 262);
        expect_ok(fourcorner_move_obstacle(scene.get(), id, {0, 100}));
        EXPECT_EQ(route_in(scene, west, east).length, 260);
        expect_ok(fourcorner_set_shape(scene.get(), id, &shape));
        EXPECT_EQ(route_in(scene, west, east).length, round_it);
        expect_ok(fourcorner_remove_obstacle(scene.get(), id));
        EXPECT_EQ(route_in(scene, west, east).length, 260);
        expect_error(fourcorner_remove_obstacle(scene.get(), id), FOURCORNER_NO_SUCH_ID, "id 0");
    }
}

TEST(CScene, RoutesThroughADoorOnlyWhileItIsOpen) {
    const SceneHandle scene = scene_with(gated);
    std::uint32_t gate = 0;
    std::uint32_t count = 0;
    expect_ok(fourcorner_find_obstacles(scene.get(), "gate", &gate, 1, &count));
    ASSERT_EQ(count, 1);
    EXPECT_EQ(route_in(scene, west, east).status, FOURCORNER_UNREACHABLE);
    expect_ok(fourcorner_set_open(scene.get(), gate, true));
    EXPECT_EQ(route_in(scene, west, east).status, FOURCORNER_REACHED);
    expect_ok(fourcorner_set_open(scene.get(), gate, false));
    EXPECT_EQ(route_in(scene, west, east).miss, 145);
}

TEST(CScene, ChecksWhatWasAddedAndRemovedButNotWhatWasOpened) {
    const SceneHandle scene = scene_with(gated);
    expect_ok(fourcorner_remove_obstacle(scene.get(), 0));
    EXPECT_TRUE(report_on(scene).passed);

    const fourcorner_shape over_the_key = rectangle({40, 0, 40, 40});
    expect_ok(fourcorner_add_obstacle(scene.get(), &over_the_key, nullptr));
    expect_ok(fourcorner_set_open(scene.get(), 1, true));
    const fourcorner_report report = report_on(scene);
    EXPECT_FALSE(report.passed);
    EXPECT_THAT(report.json, HasSubstr(R"("blocked_by":[{"obstacle":1,"name":"gate")"));
    fourcorner_verdict verdict = fourcorner_default_verdict();
    expect_ok(fourcorner_get_verdict(scene.get(), 0, &verdict));
    EXPECT_EQ(verdict.status, FOURCORNER_UNREACHABLE);
    EXPECT_THAT(verdict.message, HasSubstr("gate"));
    expect_error(fourcorner_get_verdict(scene.get(), 1, &verdict), FOURCORNER_NO_SUCH_ID,
                 "verdict");

    expect_ok(fourcorner_remove_obstacle(scene.get(), 1));
    EXPECT_TRUE(report_on(scene).passed);
}

TEST(CScene, ChecksGivenTripsInPlaceOfItsOwnAndNeverPassesWithNone) {
    const SceneHandle scene = scene_with(gated);
    EXPECT_FALSE(report_on(scene, R"([{"start": [280, 50], "touch": "key"}])").passed);
    const fourcorner_report nothing = report_on(scene, "[]");
    EXPECT_FALSE(nothing.passed);
    EXPECT_THAT(nothing.warnings, HasSubstr("Nothing was checked"));
    EXPECT_TRUE(report_on(scene).passed);
}

TEST(CScene, OpensALevelFromMemoryAndFindsItsLandmarks) {
    const std::string map = contents_of(source_path("scenes/levels/keep.tmx"));
    const std::string project =
        R"({"version": 1, "source": {"file": "maps/keep.tmx", "solid": ["walls"]}})";
    const std::array files{fourcorner_file{"packed/maps/keep.tmx", map.data(), map.size()},
                           fourcorner_file{"packed/game.json", project.data(), project.size()}};
    fourcorner_open_options options = fourcorner_default_open_options();
    options.files = files.data();
    options.file_count = files.size();
    const SceneHandle scene = opened("packed/game.json", &options);

    fourcorner_point chest{};
    std::uint32_t count = 0;
    expect_ok(fourcorner_find_landmarks(scene.get(), "chest", &chest, 1, &count));
    EXPECT_EQ(std::pair(chest.x, chest.y), std::pair(560.0, 112.0));
    EXPECT_GT(route_in(scene, {96, 96}, chest).waypoint_count, 2);
    expect_error(fourcorner_find_landmarks(scene.get(), "furniture", nullptr, 0, &count),
                 FOURCORNER_BUFFER_TOO_SMALL, "needs 4");
    expect_ok(fourcorner_find_landmarks(scene.get(), "dragon", nullptr, 0, &count));
    EXPECT_EQ(count, 0);
}

TEST(CScene, FindsAProjectAndItsLevelsAmongFilesInMemory) {
    const std::array<std::string, 3> names{"fourcorner.json", "crypt.tmx", "yard.tmx"};
    std::array<std::string, 3> paths;
    std::array<std::string, 3> texts;
    std::array<fourcorner_file, 3> files{};
    for (std::size_t i = 0; i < names.size(); ++i) {
        paths[i] = "packed/crypt/" + names[i];
        texts[i] = contents_of(source_path("examples/crypt") / names[i]);
        files[i] = {paths[i].c_str(), texts[i].data(), texts[i].size()};
    }
    fourcorner_open_options options = fourcorner_default_open_options();
    options.files = files.data();
    options.file_count = files.size();
    const SceneHandle scene = opened("packed/crypt", &options);
    const SceneHandle on_disk = opened(source_path("examples/crypt"));
    EXPECT_THAT(report_on(on_disk).json, HasSubstr("soft_lock"));
    EXPECT_STREQ(report_on(scene).json, report_on(on_disk).json);

    expect_ok(fourcorner_add_json(scene.get(), R"({"version": 2, "landmarks": [
        {"name": "spare", "at": [80, 80], "level": "yrad", "gives": ["key"]}]})",
                                  nullptr));
    fourcorner_report report = fourcorner_default_report();
    report.passed = true;
    expect_error(fourcorner_check(scene.get(), nullptr, &report), FOURCORNER_BAD_INPUT,
                 "no such level");
    EXPECT_FALSE(report.passed);
}

TEST(CScene, KeepsOneDoorWholeAcrossCallsAndForgetsOneThatIsRemoved) {
    const SceneHandle scene = scene_with(gated);
    expect_ok(fourcorner_remove_obstacle(scene.get(), 1));
    for (const std::string x : {"140", "200"}) {
        const std::string half =
            R"({"version": 2, "obstacles": [{"y": 0, "width": 20, "height": 100,
            "needs": ["key"], "spends": true, "door_group": 1, "x": )" +
            x + "}]}";
        expect_ok(fourcorner_add_json(scene.get(), half.c_str(), nullptr));
    }
    EXPECT_TRUE(report_on(scene).passed);

    expect_ok(fourcorner_add_json(scene.get(), R"({"version": 2, "landmarks": [
        {"name": "lever", "at": [60, 80], "opens": ["crate"]}]})",
                                  nullptr));
    expect_ok(fourcorner_remove_obstacle(scene.get(), 0));
    EXPECT_TRUE(report_on(scene).passed);
}

TEST(CScene, KeepsABakeUntilAnEditAndLoadsItOnlyForTheSameScene) {
    const SceneHandle scene = scene_with(gated);
    expect_ok(fourcorner_set_open(scene.get(), 1, true));
    const double length = route_in(scene, {6, 6}, {280, 6}).length;
    expect_ok(fourcorner_bake(scene.get(), nullptr));
    EXPECT_EQ(route_in(scene, {6, 6}, {280, 6}).length, length);
    std::size_t count = 0;
    EXPECT_EQ(fourcorner_save_bake(scene.get(), nullptr, 0, &count), FOURCORNER_BUFFER_TOO_SMALL);
    std::vector<char> bytes(count);
    expect_ok(fourcorner_save_bake(scene.get(), bytes.data(), count, &count));

    expect_ok(fourcorner_set_open(scene.get(), 1, false));
    EXPECT_EQ(route_in(scene, west, east).status, FOURCORNER_UNREACHABLE);
    EXPECT_EQ(fourcorner_load_bake(scene.get(), nullptr, bytes.data(), count),
              FOURCORNER_BAD_INPUT);
    expect_ok(fourcorner_set_open(scene.get(), 1, true));
    expect_ok(fourcorner_load_bake(scene.get(), nullptr, bytes.data(), count));
    EXPECT_EQ(route_in(scene, {6, 6}, {280, 6}).length, length);
}

TEST(CFollow, WalksTheWaypointsAndHoldsAtTheLast) {
    const std::array<fourcorner_point, 3> waypoints{{{0, 0}, {10, 0}, {10, 10}}};
    fourcorner_pose pose = fourcorner_default_pose();
    expect_ok(fourcorner_follow(waypoints.data(), 3, 2, 7, &pose));
    EXPECT_EQ(std::tuple(pose.position.x, pose.position.y, pose.heading, pose.has_arrived),
              std::tuple(10.0, 4.0, 180.0, false));
    expect_ok(fourcorner_follow(waypoints.data(), 3, 2, 99, &pose));
    EXPECT_EQ(std::pair(pose.position.y, pose.has_arrived), std::pair(10.0, true));
    expect_error(fourcorner_follow(waypoints.data(), 3, 0, 1, &pose), FOURCORNER_BAD_ARGUMENT,
                 "speed");
    expect_error(fourcorner_follow(nullptr, 0, 2, 1, &pose), FOURCORNER_BAD_ARGUMENT, "empty");
}

TEST(CErrors, EveryFunctionRefusesANullScene) {
    const fourcorner_shape shape = rectangle({0, 0, 1, 1});
    const fourcorner_agent agent{};
    fourcorner_route route = fourcorner_default_route();
    fourcorner_report report = fourcorner_default_report();
    fourcorner_verdict verdict = fourcorner_default_verdict();
    const char* text = nullptr;
    std::uint32_t count = 0;
    std::size_t size = 0;
    for (const fourcorner_error error :
         {fourcorner_create_scene(nullptr), fourcorner_open_scene("a", nullptr, nullptr),
          fourcorner_get_warnings(nullptr, &text), fourcorner_add_json(nullptr, empty, &count),
          fourcorner_set_bounds(nullptr, nullptr), fourcorner_set_agent(nullptr, &agent),
          fourcorner_find_landmarks(nullptr, "a", nullptr, 0, &count),
          fourcorner_add_obstacle(nullptr, &shape, &count),
          fourcorner_set_shape(nullptr, 0, &shape), fourcorner_move_obstacle(nullptr, 0, {}),
          fourcorner_remove_obstacle(nullptr, 0), fourcorner_set_open(nullptr, 0, true),
          fourcorner_find_obstacles(nullptr, "a", nullptr, 0, &count),
          fourcorner_find_route(nullptr, {}, {}, nullptr, nullptr, 0, &route),
          fourcorner_bake(nullptr, nullptr), fourcorner_save_bake(nullptr, nullptr, 0, &size),
          fourcorner_load_bake(nullptr, nullptr, nullptr, 0),
          fourcorner_check(nullptr, nullptr, &report),
          fourcorner_get_verdict(nullptr, 0, &verdict)}) {
        expect_error(error, FOURCORNER_BAD_ARGUMENT, "scene is null");
    }
    fourcorner_destroy_scene(nullptr);
}

TEST(CErrors, ABadArgumentIsNamedAndChangesNothing) {
    const SceneHandle handle = scene_with(gated);
    fourcorner_scene* scene = handle.get();
    const std::string before = report_on(handle).json;
    const auto refused = [](fourcorner_error error, const char* words) {
        expect_error(error, FOURCORNER_BAD_ARGUMENT, words);
    };
    const fourcorner_shape flat = rectangle({0, 0, 0, 1});
    const fourcorner_shape unset{};
    const fourcorner_agent negative{FOURCORNER_AGENT_BOX, -1, 0};
    fourcorner_route route = fourcorner_default_route();
    refused(fourcorner_add_obstacle(scene, &flat, nullptr), "above 0");
    refused(fourcorner_add_obstacle(scene, &unset, nullptr), "fourcorner_default_");
    refused(fourcorner_set_shape(scene, 1, nullptr), "shape is null");
    refused(fourcorner_move_obstacle(scene, 1, {NAN, 0}), "1,000,000");
    refused(fourcorner_set_bounds(scene, &flat.rect), "rectangle");
    refused(fourcorner_set_agent(scene, &negative), "agent");
    refused(fourcorner_find_route(scene, {1e9, 0}, east, nullptr, nullptr, 0, &route), "point");
    refused(fourcorner_find_route(scene, west, east, nullptr, nullptr, 8, &route), "waypoints");
    std::uint32_t count = 0;
    refused(fourcorner_find_landmarks(scene, "", nullptr, 0, &count), "selector is empty");
    expect_error(
        fourcorner_add_json(scene, R"({"version": 2, "settings": {"offset": 20}})", nullptr),
        FOURCORNER_BAD_INPUT, "another agent");
    expect_error(fourcorner_set_open(scene, 2, true), FOURCORNER_NO_SUCH_ID, "id 2");
    expect_error(fourcorner_add_json(scene, R"({"version": 2, "obstacles": [{}]})", nullptr),
                 FOURCORNER_BAD_INPUT, "obstacles[0]");
    expect_error(fourcorner_open_scene("missing.tmx", nullptr, &scene), FOURCORNER_BAD_INPUT,
                 "missing.tmx");
    expect_error(fourcorner_find_route(scene, west, east, nullptr, nullptr, 0, &route),
                 FOURCORNER_BUFFER_TOO_SMALL, "needs 2");
    EXPECT_EQ(route.waypoint_count, 2);
    EXPECT_EQ(report_on(handle).json, before);
}

TEST(CErrors, AddedSettingsMustGiveTheScenesAgentEvenIfTheirsIsTheDefault) {
    const SceneHandle handle = scene_with(empty);
    const fourcorner_agent small{FOURCORNER_AGENT_BOX, 4, 4};
    ASSERT_EQ(fourcorner_set_agent(handle.get(), &small), FOURCORNER_OK);
    const auto add = [&](const char* json) {
        return fourcorner_add_json(handle.get(), json, nullptr);
    };
    expect_error(add(R"({"version": 2, "settings": {"offset": 5}})"), FOURCORNER_BAD_INPUT,
                 "another agent");
    EXPECT_EQ(add(R"({"version": 2, "settings": {"offset": 2}})"), FOURCORNER_OK);
    EXPECT_EQ(add(gated), FOURCORNER_OK);
}

TEST(CStructs, MayBeShorterOrLongerThanThoseOfTheLibrary) {
    const SceneHandle scene = scene_with(gated);
    std::array<fourcorner_point, 4> waypoints{};
    fourcorner_route_options earlier = fourcorner_default_route_options();
    earlier.size = offsetof(fourcorner_route_options, dots);
    earlier.router = FOURCORNER_REFINED;
    earlier.dots = -1;
    struct {
        fourcorner_route known = fourcorner_default_route();
        double later = 7;
    } result;
    result.known.size = sizeof result;
    expect_ok(fourcorner_find_route(scene.get(), west, {100, 50}, &earlier, waypoints.data(), 4,
                                    &result.known));
    EXPECT_EQ(std::tuple(result.known.length, result.known.size, result.later),
              std::tuple(80.0, sizeof result, 7.0));

    result.known = {.size = offsetof(fourcorner_route, miss),
                    .status = 0,
                    .length = 0,
                    .miss = -1,
                    .waypoint_count = 0,
                    .stepped_out = false};
    expect_ok(fourcorner_find_route(scene.get(), west, east, nullptr, waypoints.data(), 4,
                                    &result.known));
    EXPECT_EQ(std::pair(result.known.length, result.known.miss), std::pair(115.0, -1.0));
}

} // namespace
} // namespace fourcorner::test
