#include <app/picture/exhibit.hpp>

#include <picture/svg.hpp>

#include <gmock/gmock.h>
#include <pugixml.hpp>

namespace fourcorner::picture {
namespace {

pugi::xml_document parsed_svg(const Picture& picture, std::string_view title = "") {
    pugi::xml_document document;
    EXPECT_TRUE(document.load_string(to_svg(picture, title).c_str()));
    return document;
}

TEST(Svg, IsTheSameWhenItIsStreamedFromSpooledRoutes) {
    Exhibit exhibit = crate_exhibit();
    exhibit.scene.bounds.reset();
    for (int i = 0; i < 40; ++i) {
        // Some goals are in the crate, and so are some starts.
        exhibit.scene.trips.push_back({.start = {50 + 4 * i, 150}, .goal = {250 + 5 * i, 7 * i}});
    }
    for (const Router router : all_routers) {
        exhibit.scene.settings.router = router;
        exhibit.view.animate = router != Router::refined;
        const World world = world_of(exhibit.scene);
        const report::Results held = exhibit.results();
        const report::Results spooled =
            results_for(exhibit.scene, world, {}, 0, {}, PlainRoutes::spooled);
        EXPECT_EQ(std::ranges::count(spooled.routes, nullptr), 40);
        EXPECT_EQ(fit_viewport(exhibit.scene, world, spooled).visible(),
                  fit_viewport(exhibit.scene, world, held).visible());

        std::string streamed;
        SvgWriter svg("many", [&](std::string_view part) { streamed += part; });
        draw(exhibit.scene, world, spooled, exhibit.view, svg);
        svg.finish();
        EXPECT_EQ(streamed, to_svg(exhibit.picture(held), "many"));
    }
}

TEST(Svg, HasAnElementForEachShape) {
    const Picture picture = door_exhibit().picture();
    const auto document = parsed_svg(picture);
    EXPECT_STREQ(document.child("svg").attribute("viewBox").value(), "0 0 600 400");
    const std::size_t title_and_ground = 2;
    EXPECT_EQ(document.select_nodes("/svg/*").size(), picture.primitives.size() + title_and_ground);
    EXPECT_TRUE(document.select_nodes("//animateTransform").empty());
}

TEST(Svg, NamesStayText) {
    const std::string name = R"(</text><b a="1">&amp;]]> 墙 é)";
    Exhibit exhibit = crate_exhibit();
    exhibit.scene.obstacles.front().name = exhibit.scene.trips.front().name = name;
    const auto document = parsed_svg(exhibit.picture(), name);
    EXPECT_TRUE(document.select_nodes("//b").empty());
    EXPECT_EQ(document.child("svg").child_value("title"), name);
    const auto texts = document.select_nodes("//text");
    EXPECT_EQ(
        std::ranges::count_if(
            texts, [&](const pugi::xpath_node& text) { return text.node().child_value() == name; }),
        2);
}

TEST(Svg, ReplacesWhatXmlCannotCarry) {
    using namespace std::string_literals;
    const auto document = parsed_svg({}, "a\0b\x1b[0m\nc\xff\xc2\x85\xef\xbf\xbf\xed\xa0\x80"s);
    EXPECT_THAT(document.child("svg").child_value("title"),
                testing::MatchesRegex("a\uFFFDb\uFFFD\\[0m c(\uFFFD){4,6}"));
}

TEST(Svg, AgentsWalkAtTheirSpeedOnOneTimeline) {
    Exhibit exhibit;
    exhibit.scene.trips = {{.start = {0, 0}, .goal = {120, 0}},
                           {.start = {0, 10}, .goal = {0, 190}, .speed = 1},
                           {.start = {5, 5}, .goal = {5, 5}}};
    exhibit.view.trip.reset();
    exhibit.view.animate = true;
    const auto document = parsed_svg(exhibit.picture());
    const auto values = [&](const char* path) {
        std::vector<std::string> found;
        for (const pugi::xpath_node& node : document.select_nodes(path)) {
            found.emplace_back(node.attribute().value());
        }
        return found;
    };
    using testing::ElementsAre;
    EXPECT_THAT(values("//*[@type='translate']/@dur"), ElementsAre("4s", "4s", "4s"));
    EXPECT_THAT(values("//*[@type='translate']/@keyTimes"),
                ElementsAre("0;0.25;1", "0;0.75;1", "0;1"));
    EXPECT_THAT(values("//*[@type='translate']/@values"),
                ElementsAre("0,0;120,0;120,0", "0,10;0,190;0,190", "5,5;5,5"));
    EXPECT_THAT(values("//*[@type='rotate']/@values"),
                ElementsAre("90;90;90", "180;180;180", "0;0"));
}

} // namespace
} // namespace fourcorner::picture
