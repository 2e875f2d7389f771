#include "level_files.hpp"
#include "solid_area.hpp"

#include <fourcorner/import/detail/tmx_stream.hpp>
#include <fourcorner/import/tmx_export.hpp>

#include <cstdlib>
#include <sstream>

namespace fourcorner::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TmxExport : public LevelFiles {
protected:
    TmxExport() {
        scene.bounds = Rect::from_size(0, 0, 550, 400);
        scene.obstacles = {{{0.7, -0.001, 0.8, 999'999.999}, "<b>\"a\" & 'b'</b>\n北"},
                           {{-123'456.789, 20, 30, 40}}};
        for (const Shape& shape : std::initializer_list<Shape>{
                 Polygon{{{0.001, 0}, {10.5, 10.25}, {10.5, 10.25}, {-3, 7}, {20, -1}}},
                 Polygon{{{0, 0}, {5, 0}, {5, 5}, {0, 5}}}, Line{{{1, 1}, {9, 4}, {1, 1}}},
                 Line{{{-7, 2}, {3, 3}}, 2.125}, Circle{{4.001, -9}, 3.333}, Circle{{6, 6}, 0}}) {
            set_shape(scene.obstacles.emplace_back(), shape);
        }
        scene.trips = {{.name = "home", .start = {1, 2}, .goal = {31.5, 2}, .offset = 3}};
    }

    void expect_same_obstacles(const Scene& read) const {
        EXPECT_EQ(shapes_of(read), shapes_of(scene));
        EXPECT_EQ(read.obstacles.at(0).name, scene.obstacles[0].name);
    }

    Scene scene;
    std::vector<Route> routes{{.status = Status::reached,
                               .waypoints = {{1, 2}, {31.5, 2}},
                               .length = 30.5,
                               .dots = {},
                               .obstacles_hit = {},
                               .collisions = {}}};
};

TEST_F(TmxExport, ReadsBackWithItsObstaclesBoundsTripsAndRoutes) {
    const std::string map = tmx_text(scene, routes);
    const OpenedScene opened = open(map, {});
    expect_same_obstacles(opened.scene);
    EXPECT_EQ(opened.scene.bounds, scene.bounds);
    EXPECT_THAT(opened.landmarks, ElementsAre(Landmark{"home start", "trips, object 9", {1, 2}},
                                              Landmark{"home goal", "trips, object 10", {31.5, 2}},
                                              Landmark{"home", "routes, object 11", {16.25, 2}}));
    EXPECT_THAT(map, HasSubstr(R"(<polyline points="0,0 30.5,0")"));
}

TEST_F(TmxExport, KeepsAgentsAtTheirOwnSize) {
    scene.settings.agent = {AgentShape::round, 2, 3};
    scene.settings.offset = 6;
    scene.trips[0].agent = {AgentShape::box, 1, 2.5};
    const std::string map = tmx_text(scene, routes);
    const Settings read = open(map, {}).scene.settings;
    EXPECT_EQ(read.agent, (Agent{AgentShape::round, 12, 18}));
    EXPECT_EQ(read.offset, 6);
    EXPECT_THAT(map, HasSubstr(R"(name="fourcorner_agent_height" type="float" value="15")"));
    std::istringstream stream(map);
    EXPECT_TRUE(detail::is_tmx_export(stream));
}

TEST_F(TmxExport, OfManyTripsComesInSmallPartsAndIsKnownAgain) {
    scene.trips.resize(1'500, scene.trips[0]);
    const auto route_of = [&](std::size_t trip) { return trip % 3 == 0 ? Route() : routes[0]; };
    std::string map;
    std::size_t largest_part = 0;
    detail::write_tmx(scene, route_of, [&](std::string_view part) {
        map += part;
        largest_part = std::max(largest_part, part.size());
    });
    EXPECT_LT(4 * largest_part, map.size());
    EXPECT_THAT(map, HasSubstr("nextobjectid=\"" + std::to_string(scene.obstacles.size() + 4'001)));
    std::istringstream whole(map);
    EXPECT_TRUE(detail::is_tmx_export(whole));
    std::istringstream cut_short(map.substr(0, map.size() - 100));
    EXPECT_FALSE(detail::is_tmx_export(cut_short));
}

TEST_F(TmxExport, ItsPropertiesAreRefusedOnceEditedIntoNonsense) {
    const auto with = [&](const std::string& properties) {
        return refusal(tmx("<properties>" + properties + "</properties>"));
    };
    EXPECT_THAT(with(R"(<property name="fourcorner_agent_shape" value="star"/>)"),
                HasSubstr(R"(line 2, <property>: fourcorner_agent_shape is "star")"));
    EXPECT_THAT(with(R"(<property name="fourcorner_agent_shape" value="box"/>)"),
                HasSubstr("must be above 0 and at most 20,000"));
    EXPECT_THAT(refusal(tmx(wall_objects(R"(<object><properties>
                    <property name="fourcorner_radius" value="-1"/></properties><point/></object>)"))),
                HasSubstr("fourcorner_radius must not be negative"));
}

TEST_F(TmxExport, PutsBoundsThatNoMapCouldHaveInALayer) {
    scene.bounds = Rect::from_size(-5, 0, 100.5, 100);
    EXPECT_FALSE(open(tmx_text(scene, {}), {}).scene.bounds);
    EXPECT_EQ(walls(tmx_text(scene, {}), {"bounds"}), Boxes{"-5,0 100.5×100"});
}

TEST_F(TmxExport, LeavesOutWhatXmlCannotHold) {
    scene.obstacles[0].name = std::string("a\0b\x1B\uFFFF", 7);
    EXPECT_EQ(open(tmx_text(scene, {}), {}).scene.obstacles.at(0).name, "a b \uFFFD");
}

TEST_F(TmxExport, SurvivesTiledItself) {
    if (!is_installed("tiled")) {
        GTEST_SKIP() << "Tiled is not installed";
    }
    for (const bool bounded : {true, false}) {
        scene.bounds = bounded ? scene.bounds : std::nullopt;
        folder.write("out.tmx", tmx_text(scene, routes));
        const std::string command = "cd '" + folder.path().string() +
                                    "' && HOME=$PWD XDG_CONFIG_HOME=$PWD QT_QPA_PLATFORM=offscreen "
                                    "tiled --export-map json out.tmx out.json 2>log";
        ASSERT_EQ(std::system(command.c_str()), 0) << contents_of(folder.path() / "log");
        const auto opened = open_scene(folder.path() / "out.json");
        ASSERT_TRUE(opened) << opened.error().message;
        expect_same_obstacles(opened->scene);
        EXPECT_EQ(opened->scene.bounds, scene.bounds);
    }
}

} // namespace
} // namespace fourcorner::test
