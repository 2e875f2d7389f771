#include "support/printers.hpp"

#include <fourcorner/import/detail/merge_cells.hpp>
#include <fourcorner/import/moving_ai.hpp>
#include <fourcorner/import/trips_file.hpp>

#include <gmock/gmock.h>

#include <random>

namespace fourcorner {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

constexpr std::string_view small_map = "type octile\nheight 3\nwidth 4\nmap\n@T.G\nOW.S\n...@\n";

std::string map_error(std::string_view text) {
    const auto loaded = parse_moving_ai_map(text, "a.map");
    return loaded ? "no error" : loaded.error().message;
}

std::vector<Trip> trips_in(std::string_view text) {
    const auto trips = parse_trips(text, "t");
    EXPECT_TRUE(trips) << trips.error().message;
    return trips.value_or(std::vector<Trip>{});
}

TEST(MergeCells, CoversExactlyTheSetCellsWithNoOverlap) {
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        const int width = 1 + round % 13;
        const int count = width * (1 + round % 7);
        std::vector<std::uint8_t> cells(static_cast<std::size_t>(count));
        std::ranges::generate(cells, [&] { return random() % 4 == 0 ? 0 : 1; });
        std::vector<std::uint8_t> covered(cells.size());
        for (const auto& block : detail::merge_cells(cells, width, cells.size())) {
            ASSERT_LE(block.x + block.width, width);
            for (int i = 0; i < block.width * block.height; ++i) {
                const int cell = (block.y + i / block.width) * width + block.x + i % block.width;
                ++covered.at(static_cast<std::size_t>(cell));
            }
        }
        ASSERT_EQ(covered, cells);
    }
}

TEST(MergeCells, MakesFourWallsOfARoom) {
    EXPECT_THAT(detail::merge_cells({1, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 1, 1, 1}, 4, 100),
                ElementsAre(detail::CellBlock{0, 0, 4, 1}, detail::CellBlock{0, 1, 1, 3},
                            detail::CellBlock{3, 1, 1, 3}, detail::CellBlock{1, 3, 2, 1}));
}

TEST(MergeCells, StopsOnceItIsOverTheLimit) {
    EXPECT_EQ(detail::merge_cells({1, 0, 1, 0, 1, 0, 1, 0, 1}, 9, 2).size(), 3);
}

TEST(MovingAiMap, BecomesASceneWithOneUnitACell) {
    const auto loaded = parse_moving_ai_map(small_map, "a.map");
    ASSERT_TRUE(loaded);
    EXPECT_EQ(loaded->scene.bounds, (Rect{0, 0, 4, 3}));
    EXPECT_EQ(loaded->scene.settings, (Settings{Router::shortest, 50, 0, 0.25, 1}));
    EXPECT_THAT(loaded->scene.obstacles,
                ElementsAre(Obstacle{{0, 0, 2, 2}}, Obstacle{{3, 2, 4, 3}}));
    EXPECT_TRUE(loaded->warnings.empty());
}

TEST(MovingAiMap, ReadsTheSameHoweverItWasSaved) {
    for (const char* text :
         {"\xEF\xBB\xBFtype octile\r\nheight 3\r\nwidth 4\r\nmap\r\n@T.G\r\nOW.S\r\n...@",
          "Width\t4 \n\n  HEIGHT  3\nMap\n@T.G  \nOW.S\r...@\n\n\n"}) {
        const auto loaded = parse_moving_ai_map(text, "a.map");
        ASSERT_TRUE(loaded) << loaded.error().message;
        EXPECT_EQ(loaded->scene, parse_moving_ai_map(small_map, "a.map")->scene);
    }
}

TEST(MovingAiMap, BlocksAnUnknownCellAndSaysSo) {
    const auto loaded = parse_moving_ai_map("height 1\nwidth 3\nmap\n.##", "a.map");
    ASSERT_TRUE(loaded);
    EXPECT_THAT(loaded->scene.obstacles, ElementsAre(Obstacle{{1, 0, 3, 1}}));
    EXPECT_THAT(loaded->warnings,
                ElementsAre(R"(a.map: line 4: unknown cell "#" counts as blocked)"));
}

TEST(MovingAiMap, NamesTheLineAndTheCauseOfAFault) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "is empty"},
        {"{ worldspawn", R"(line 1: "{ worldspawn" is not in the header)"},
        {"height 2\nmap\n", R"(line 2: "height" and "width" must come before)"},
        {"height -2\n",
         R"(line 1: height is "-2", but must be a whole number from 1 to 1,000,000)"},
        {"width 99999999999\n", R"(line 1: width is "99999999999", but)"},
        {"height 1000000\nwidth 1000000\nmap\n..\n",
         "line 4: the row has 2 cells, but the width is 1000000"},
        {"height 2\nwidth 2\nmap\n..\n", "line 4: the map ends after 1 of its 2 rows"},
        {"height 1\nwidth 2\nmap\n..\n..\n", "line 5: the map has more rows than its height of 1"},
    };
    for (const auto& [text, message] : faults) {
        EXPECT_THAT(map_error(text), StartsWith("a.map: " + message));
    }
}

TEST(MovingAiMap, RefusesEveryTruncation) {
    for (std::size_t size = 0; size + 1 < small_map.size(); ++size) {
        EXPECT_THAT(map_error(small_map.substr(0, size)), StartsWith("a.map: ")) << size;
    }
}

TEST(MovingAiMap, RefusesMoreThanAMillionObstacles) {
    std::string row;
    for (int x = 0; x < 1001; ++x) {
        row += "@.";
    }
    std::string text = "height 1000\nwidth 2002\nmap\n";
    for (int y = 0; y < 1000; ++y) {
        text += row + "\n";
        std::ranges::reverse(row);
    }
    EXPECT_EQ(map_error(text),
              "a.map: by row 999, the map is over the limit of 1,000,000 obstacles");
}

TEST(TripsFile, ReadsAScenarioAsTripsBetweenCellCentres) {
    for (const char* text :
         {"version 1\n0\tmaps/a.map\t49\t49\t1\t11\t2\t12\t1.41\n",
          "\xEF\xBB\xBFversion 1.0\r\n\r\n0 my maps/a b.map 49 49 1 11 2 12 1,41 \r\n",
          "0 a.map 49 49 1 11 2 12 1"}) {
        EXPECT_THAT(trips_in(text), ElementsAre(Trip{.start = {1.5, 11.5}, .goal = {2.5, 12.5}}))
            << text;
    }
}

TEST(TripsFile, ReadsJsonLinesAndIgnoresOtherKeysAndBlankLines) {
    EXPECT_THAT(
        trips_in("\xEF\xBB\xBF"
                 R"({"start": [1, 2], "goal": [-3, 4.5], "length": 7, "more": {"goal": 1}})"
                 "\r\n \t\r\n\n"
                 R"( {"name": "b", "start": [0, 0], "goal": [1, 1], "offset": 2, "speed": 3, )"
                 R"("expect": "blocked", "within": 4})"),
        ElementsAre(Trip{.start = {1, 2}, .goal = {-3, 4.5}},
                    Trip{"b", {0, 0}, {1, 1}, 2, 3, Expect::blocked, 4}));
    EXPECT_TRUE(trips_in("\n").empty());
}

TEST(TripsFile, NamesTheLineAndTheCauseOfAFault) {
    const std::string good = "{\"start\": [0, 0], \"goal\": [1, 1]}\r\n\r\n";
    const std::vector<std::pair<std::string, std::string>> faults{
        {good + R"({"start": [0, 0]})", "line 3: goal is missing"},
        {good + R"({"start": [0, 0], "goal": [1, 1], "speed": -1})",
         "line 3: speed is -1, but must be above 0"},
        {good + R"({"start": [0, 0],})", "line 3, column 18: JSON does not allow a trailing comma"},
        {good + R"({"deep": )" + std::string(64, '['), R"(line 3: "deep" is nested more than)"},
        {"[\n" + good + "]", "line 1: a trips file has one whole trip a line"},
        {"{\n\"start\": [0, 0]\n}", "line 1: a trips file has one whole trip a line"},
        {"1,2,3,4\n", "line 1: a Moving AI scenario has nine columns"},
        {"version 1\n0 a.map 9 9 1 2 3 4\n", "line 2: a Moving AI scenario has nine columns"},
        {"version 1\n0 a.map 9 9 1 x 3 4 5\n",
         R"(line 2: start y is "x", but must be a whole number)"},
        {"\xFE\xFF", "is saved as UTF-16"},
    };
    for (const auto& [text, message] : faults) {
        const auto trips = parse_trips(text, "t");
        EXPECT_THAT(trips ? "no error" : trips.error().message, StartsWith("t: " + message));
    }
}

} // namespace
} // namespace fourcorner
