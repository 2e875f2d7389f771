#pragma once

#include <fourcorner/fourcorner.h>

#include <gmock/gmock.h>

#include <filesystem>
#include <memory>

namespace fourcorner::test {

using SceneHandle = std::unique_ptr<fourcorner_scene, void (*)(fourcorner_scene*)>;

inline void expect_ok(fourcorner_error error) {
    EXPECT_EQ(error, FOURCORNER_OK) << fourcorner_error_message();
}

inline void expect_error(fourcorner_error error, fourcorner_error expected, const char* words) {
    EXPECT_EQ(error, expected) << words;
    EXPECT_THAT(fourcorner_error_message(), testing::HasSubstr(words));
}

inline SceneHandle opened(const std::filesystem::path& file,
                          const fourcorner_open_options* options = nullptr) {
    fourcorner_scene* scene = nullptr;
    expect_ok(fourcorner_open_scene(file.string().c_str(), options, &scene));
    return {scene, fourcorner_destroy_scene};
}

inline SceneHandle scene_with(const char* json) {
    fourcorner_scene* scene = nullptr;
    expect_ok(fourcorner_create_scene(&scene));
    expect_ok(fourcorner_add_json(scene, json, nullptr));
    return {scene, fourcorner_destroy_scene};
}

struct FoundRoute : fourcorner_route {
    std::vector<fourcorner_point> waypoints;
};

inline FoundRoute route_in(const SceneHandle& scene, fourcorner_point start, fourcorner_point goal,
                           const fourcorner_route_options* options = nullptr) {
    constexpr std::uint32_t room = 10'000;
    fourcorner_route route = fourcorner_default_route();
    std::vector<fourcorner_point> waypoints(room);
    expect_ok(
        fourcorner_find_route(scene.get(), start, goal, options, waypoints.data(), room, &route));
    waypoints.resize(route.waypoint_count);
    return {route, std::move(waypoints)};
}

inline fourcorner_report report_on(const SceneHandle& scene, const char* trips = nullptr) {
    fourcorner_check_options options = fourcorner_default_check_options();
    options.trips = trips;
    fourcorner_report report = fourcorner_default_report();
    expect_ok(fourcorner_check(scene.get(), &options, &report));
    return report;
}

} // namespace fourcorner::test
