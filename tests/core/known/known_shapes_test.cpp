#include "support/files.hpp"
#include "support/shape_twin.hpp"

#include <fourcorner/analysis/check.hpp>
#include <fourcorner/import/open.hpp>
#include <fourcorner/route/pathfinder.hpp>
#include <fourcorner/scene/scene_file.hpp>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <fstream>

// The general engine and its twin, against answers that came from neither.

namespace fourcorner::test {
namespace {

using Json = nlohmann::json;

std::vector<Json> lines_of(const std::filesystem::path& file) {
    std::vector<Json> lines;
    std::ifstream in(file);
    for (std::string line; std::getline(in, line);) {
        lines.push_back(Json::parse(line));
    }
    return lines;
}

ShapeScene shapes_of(const Scene& scene, const Trip& trip) {
    const RouteOptions options = options_for(scene.settings, trip);
    ShapeScene shapes{{}, scene.bounds, options.offset, options.agent};
    std::ranges::transform(scene.obstacles, std::back_inserter(shapes.obstacles), shape_of);
    return shapes;
}

template <class Judge>
void for_each_shapes_case(const Judge& judge) {
    const auto cases = lines_of(source_path("tests/cases/shapes.jsonl"));
    ASSERT_FALSE(cases.empty());
    for (const Json& known : cases) {
        SCOPED_TRACE(known["name"].get<std::string>());
        const Scene scene = parse_scene(known["scene"].dump(), "case").value().scene;
        judge(shapes_of(scene, scene.trips.at(0)), scene.trips.at(0), known["expect"]);
    }
}

TEST(ShapeTwin, GivesTheKnownAnswers) {
    for_each_shapes_case([](const ShapeScene& scene, const Trip& trip, const Json& expect) {
        const ShapeTwin::Answer answer = ShapeTwin(scene).route(trip.start, trip.goal);
        EXPECT_EQ(name_of(answer.status), expect["status"].get<std::string>());
        EXPECT_NEAR(answer.length, expect.value("length", answer.length), 1e-4);
        EXPECT_NEAR(answer.miss, expect.value("miss", 0.0), 0.01);
        if (const Json known = expect.value("max_offset", Json()); known.is_number()) {
            const Coord most = known.get<double>();
            const auto joins = [&](Coord offset) {
                return scene.at_offset(offset).solids().joins(trip.start, trip.goal);
            };
            EXPECT_TRUE(joins(std::max<Coord>(most - scene.rounding(), 0)));
            EXPECT_TRUE(most == offset_limit_for(scene.agent) || !joins(most + 0.001));
        }
    });
}

TEST(KnownShapes, HaveTheirStatusMissAndLength) {
    for_each_shapes_case([](const ShapeScene& scene, const Trip& trip, const Json& expect) {
        const World world = scene.world();
        for (const Router router : {Router::shortest, Router::refined}) {
            const Route route =
                Pathfinder(world).route(trip.start, trip.goal, scene.options(router));
            EXPECT_EQ(name_of(route.status), expect["status"].get<std::string>());
            EXPECT_NEAR(route.miss, expect.value("miss", 0.0), 0.01);
            const double least = expect.value("length", route.length);
            EXPECT_GE(route.length, least - 1e-4);
            EXPECT_TRUE(router == Router::refined || route.length <= least * 1.001) << route.length;
        }
    });
}

TEST(KnownShapes, HaveTheirLargestOffsets) {
    for_each_shapes_case([](const ShapeScene& scene, const Trip& trip, const Json& expect) {
        const std::array trips{
            Requirement{trip.start, trip.goal, scene.offset, 0, Expect::reached, scene.agent}};
        const Verdict verdict = check_trips(scene.world(), trips).at(0);
        EXPECT_EQ(verdict.made, expect["status"] == "reached");
        if (expect.contains("max_offset")) {
            const Json& most = expect["max_offset"];
            EXPECT_EQ(verdict.max_offset,
                      most.is_null() ? std::nullopt : std::optional<Coord>(most.get<double>()));
        }
    });
}

/// Expects `shortest` to find the length of every `stride`th trip of a public map.
template <class Move>
void expect_known_lengths(const World& world, const std::string& map, std::size_t stride,
                          double error, const Move& move) {
    const auto trips = lines_of(shared_path("maps/" + map + ".trips.jsonl"));
    ASSERT_FALSE(trips.empty());
    const auto point_of = [&](const Json& pair) {
        return move(Point{pair[0].get<double>(), pair[1].get<double>()});
    };
    Pathfinder pathfinder(world);
    for (std::size_t i = 0; i < trips.size(); i += std::getenv("FOURCORNER_SOAK") ? 1 : stride) {
        const Route route =
            pathfinder.route(point_of(trips[i]["start"]), point_of(trips[i]["goal"]),
                             {.router = Router::shortest, .offset = 0});
        EXPECT_EQ(route.status, Status::reached) << "trip " << i;
        EXPECT_NEAR(route.length, trips[i]["length"].get<double>(), error) << "trip " << i;
    }
}

TEST(IronHarvest, HasThePublishedLengths) {
    const auto file = shared_path("maps/iron-harvest.json");
    if (!std::filesystem::exists(file)) {
        GTEST_SKIP() << file << " is missing";
    }
    expect_known_lengths(world_of(load_scene(file).value().scene), "iron-harvest", 1, 0.01,
                         std::identity{});
}

class SlantedMap : public testing::TestWithParam<std::string> {};

TEST_P(SlantedMap, KeepsItsLengths) {
    const auto file = shared_path("maps/" + GetParam() + ".map");
    if (!std::filesystem::exists(file)) {
        GTEST_SKIP() << file << " is missing";
    }
    const auto turned = [](Point point) {
        return Point{0.8 * point.x.units() - 0.6 * point.y.units(),
                     0.6 * point.x.units() + 0.8 * point.y.units()};
    };
    const auto outline_of = [&](const Rect& rect) {
        std::vector<Point> points(all_corners.size());
        std::ranges::transform(all_corners, points.begin(),
                               [&](Corner corner) { return turned(corner_of(rect, corner)); });
        return points;
    };
    const Scene scene = open_scene(file).value().scene;
    Line fence{outline_of(scene.bounds.value())};
    fence.points.push_back(fence.points.front());
    std::vector<Shape> shapes{fence};
    for (const Obstacle& obstacle : scene.obstacles) {
        shapes.emplace_back(Polygon{outline_of(obstacle.rect)});
    }
    expect_known_lengths(World::of_shapes(shapes), GetParam(), 40, 1e-5, turned);
}

INSTANTIATE_TEST_SUITE_P(MovingAi, SlantedMap,
                         testing::Values("arena", "den520d", "brc202d", "AR0011SR", "Berlin_0_256",
                                         "maze512-4-0", "random512-10-0", "warehouse-10-20-10-2-1"),
                         [](const auto& named) {
                             return named.param.substr(0, named.param.find('-'));
                         });

} // namespace
} // namespace fourcorner::test
