#include "command_line.hpp"
#include "support/drawn_map.hpp"

#include <pugixml.hpp>

namespace fourcorner::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// Three maps, each with a player. a has a chest in reach, b has one in reach and one walled off
/// with a hostile name, and c has none.
class WholeGame : public testing::Test {
protected:
    WholeGame() {
        folder.write("maps/a.tmx", drawn_map(hall, player + chest));
        folder.write(
            "maps/b.tmx",
            drawn_map({"########", "#...#..#", "########"},
                      player + chest +
                          tile_object(3, R"(type="chest" name="&lt;script&gt;]]&gt;&quot;&amp;")",
                                      6, 1)));
        folder.write("maps/c.tmx", drawn_map(hall, player));
    }

    [[nodiscard]] std::string path(const std::string& name) const {
        return as_word(folder.path() / name);
    }

    [[nodiscard]] static Ran on_chests(Words words) {
        words.insert(words.end(),
                     {"--solid", "walls", "--from", "player", "--touch", "chest", "--each-level"});
        return run_cli(words);
    }

    TempFolder folder;
    const std::vector<std::string> hall{"########", "#......#", "########"};
    const std::string player = tile_object(1, R"(type="player")", 1, 1);
    const std::string chest = tile_object(2, R"(type="chest")", 3, 1);
    const std::string hostile = R"(<script>]]>"&)";
};

TEST_F(WholeGame, NamesTheLevelTheLandmarkAndTheWall) {
    const Ran ran = on_chests({"check", path("maps")});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(
        ran.out,
        HasSubstr("b.tmx (104, 24): error: player to chest: " + hostile +
                  " in b.tmx is walled off from an agent of any size, by walls tile (4, 1)"));
    EXPECT_THAT(ran.out, EndsWith("Checked 3 trips in 3 levels: 1 failed, 1 pocket\n"));
}

TEST_F(WholeGame, GivesPlacesInTheirOwnLevelsOnAnyNumberOfThreads) {
    const Ran ran = on_chests({"check", path("maps"), "--json", "--threads", "1"});
    EXPECT_EQ(
        ran.json_lines().at(1).at("target"),
        Json::parse(
            R"({"landmark": 3, "class": "chest", "id": 2, "at": [56, 24], "level": "b.tmx"})"));
    EXPECT_EQ(on_chests({"check", path("maps"), "--json", "--threads", "3"}).out, ran.out);
}

TEST_F(WholeGame, IsCheckedAlikeAsSeveralFiles) {
    const Ran ran =
        on_chests({"check", path("maps/c.tmx"), path("maps/b.tmx"), path("maps/a.tmx")});
    EXPECT_EQ(ran.err, "");
    EXPECT_THAT(ran.out, EndsWith("Checked 3 trips in 3 files: 1 failed, 1 pocket\n"));
    EXPECT_EQ(on_chests({"check", path("maps/c.tmx"), path("maps/c.tmx")}).status, 1);
}

TEST_F(WholeGame, TakesEveryLevelAndGoalThatIsRepeated) {
    EXPECT_THAT(on_chests({"check", path("maps"), "--level", "a", "--level", "B"}).out,
                HasSubstr("Checked 3 trips in 2 levels"));
    EXPECT_THAT(run_cli({"check", path("maps/b.tmx"), "--from", "player", "--to", "104,24", "--to",
                         "40,24"})
                    .out,
                HasSubstr("Checked 2 trips in 1 file: 1 failed"));
}

TEST_F(WholeGame, TouchesEveryMatchThoughOnlyOneHasNoName) {
    const Words words{"check", path("maps/b.tmx"), "--from", "player"};
    const auto status_with = [&](const Words& more) {
        Words all = words;
        all.insert(all.end(), more.begin(), more.end());
        return run_cli(all).status;
    };
    EXPECT_EQ(status_with({"--touch", "chest"}), 1);
    EXPECT_EQ(status_with({"--touch", "chest", "--any"}), 0);
    EXPECT_EQ(status_with({"--touch", "chest", "--within", "32"}), 0);
    EXPECT_EQ(status_with({"--touch", hostile, "--expect", "blocked"}), 0);
    // For --to, a name that picks one landmark has always meant that one.
    EXPECT_EQ(status_with({"--to", "chest"}), 0);
}

TEST_F(WholeGame, NeverWordsNoTripsAsASuccess) {
    const Ran ran = run_cli({"check", path("maps"), "--solid", "walls"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("Nothing was checked"));
    EXPECT_THAT(ran.out, Not(HasSubstr("none failed")));
    EXPECT_EQ(run_cli({"check", path("maps"), "--solid", "walls", "--strict"}).status, 1);
}

TEST_F(WholeGame, FailsOnAWarningButNotAPocketIfStrict) {
    Words words{"check", path("maps/b.tmx"), "--from", "player", "--to", "40,24", "--strict"};
    EXPECT_EQ(run_cli(words).status, 1);
    words.insert(words.end(), {"--solid", "walls"});
    EXPECT_EQ(run_cli(words).status, 0);
}

TEST_F(WholeGame, GoesOnPastALevelThatCannotBeRead) {
    folder.write("maps/b.tmx", "<map");
    const Ran ran = on_chests({"check", path("maps"), "--verbose", "--junit", path("junit.xml")});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("b.tmx"));
    EXPECT_THAT(ran.out,
                testing::AllOf(HasSubstr("ok: player to chest"), Not(HasSubstr("none failed"))));
    EXPECT_THAT(contents_of(path("junit.xml")), HasSubstr(R"(errors="1")"));
    EXPECT_EQ(on_chests({"import", path("maps"), "-o", path("copy.json")}).status, 2);
}

TEST_F(WholeGame, SetsTheGroundOutsideTheOuterWallApart) {
    const std::string file = as_word(folder.write(
        "yard.tmx", drawn_map({"........", ".######.", ".#....#.", ".######.", "........"}, "")));
    Words words{"check", file, "--from", "40,40", "--to", "88,40", "--all-reachable"};
    EXPECT_EQ(run_cli(words).status, 1);
    words.insert(words.end(), {"--allow-outside", "--json"});
    const Ran ran = run_cli(words);
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.json_lines().at(1).at("outside"), true);
}

TEST_F(WholeGame, IsLinkedWithItsSelectorsAndCheckedByDefault) {
    ASSERT_EQ(on_chests({"import", path("maps"), "--link", "-o", path("fourcorner.json")}).status,
              0);
    EXPECT_THAT(contents_of(path("fourcorner.json")),
                HasSubstr(R"({"start": "player", "touch": "chest", "each_level": true})"));
    EXPECT_EQ(run_program("check", folder).status, 1);
    folder.write("maps/b.tmx", drawn_map(hall, player + chest));
    EXPECT_EQ(run_program("check --strict --all-reachable", folder).status, 0);
}

TEST_F(WholeGame, WritesJunitInWhichNamesStayText) {
    const Ran ran = on_chests({"check", path("maps"), "--junit", "-"});
    EXPECT_EQ(ran.status, 1);
    pugi::xml_document junit;
    ASSERT_TRUE(ran.out.starts_with("<?xml") && junit.load_string(ran.out.c_str()));
    EXPECT_EQ(junit.child("testsuites").attribute("tests").as_int(), 3);
    EXPECT_EQ(junit.child("testsuites").attribute("failures").as_int(), 1);
    const pugi::xml_node failed = junit.select_node("//testcase[failure]").node();
    EXPECT_STREQ(failed.attribute("classname").value(), "b.tmx");
    EXPECT_THAT(failed.attribute("name").value(), HasSubstr(hostile));
    EXPECT_THAT(failed.child_value("failure"), HasSubstr(hostile));
}

TEST_F(WholeGame, WritesAPageThatStandsAloneInWhichNamesStayText) {
    for (int run = 0; run < 2; ++run) {
        EXPECT_EQ(on_chests({"check", path("maps"), "--report", path("report.html")}).status, 1);
    }
    const std::string page = contents_of(path("report.html"));
    EXPECT_THAT(page, testing::AllOf(HasSubstr("<h1>Failed</h1>"), HasSubstr("<svg "),
                                     HasSubstr("&lt;script&gt;]]&gt;")));
    for (const char* unwanted : {"<script", "href=", "src="}) {
        EXPECT_THAT(page, Not(HasSubstr(unwanted)));
    }
}

TEST_F(WholeGame, WritesNoReportOverAnotherFile) {
    expect_refusal(
        on_chests({"check", path("maps"), "--report", as_word(folder.write("index.html", "<p>"))}),
        "will not write over");
    expect_refusal(on_chests({"check", path("maps"), "--junit", path("maps/a.tmx")}),
                   "will not write over a level");
    expect_refusal(on_chests({"check", path("maps"), "--junit", path("r"), "--report", path("r")}),
                   "the same file");
}

TEST_F(WholeGame, IsRoutedFollowedDrawnAndExportedThroughItsDoorsAndWays) {
    folder.write("maps/c.tmx", drawn_map({"########", "#..G...#", "########"},
                                         tile_object(1, R"(name="hero")", 1, 1) +
                                             tile_object(2, R"(name="key")", 2, 1) +
                                             tile_object(3, R"(name="stairs")", 6, 1)));
    const std::string project = as_word(folder.write("fourcorner.json", R"({"version": 2,
        "source": {"file": "maps", "solid": ["walls"], "level": ["a", "c"], "roles": [
            {"match": "key", "gives": ["key"]}, {"match": "gate", "needs": ["key"], "spends": true},
            {"match": "stairs", "to": {"level": "a", "tile": [6, 1]}}]},
        "trips": [{"start": "hero", "goal": "chest"}]})"));
    EXPECT_THAT(
        run_cli({"route", project}).out,
        HasSubstr("take key in c.tmx, open gate in c.tmx, then go through stairs in c.tmx"));
    const Json route = run_cli({"route", project, "--json"}).json_lines().at(0);
    const std::size_t jump = route.at("jumps").at(0);
    EXPECT_EQ(route.at("waypoints").at(jump), Json::parse("[104, 24]"));
    EXPECT_EQ(route.at("levels").at(jump - 1), "c.tmx");
    EXPECT_EQ(route.at("levels").at(jump), "a.tmx");
    const Json arrival = run_cli({"follow", project, "--json"}).json_lines().back();
    EXPECT_EQ(arrival.at("position"), Json::parse("[56, 24]"));
    EXPECT_EQ(arrival.at("level"), "a.tmx");
    EXPECT_THAT(run_cli({"render", project, "--show", "order", "-o", "-"}).out,
                testing::AllOf(HasSubstr(">c.tmx<"), HasSubstr("takes key")));
    EXPECT_THAT(run_cli({"export", project, "-o", "-"}).err,
                HasSubstr("its doors are plain obstacles"));
}

TEST(ExampleProject, HasTheSoftLockThatTheManualDescribes) {
    const Ran ran = run_cli({"check", as_word(source_path("examples/crypt"))});
    EXPECT_EQ(ran.err, "");
    EXPECT_THAT(ran.out,
                HasSubstr("then open shed door in yard.tmx. No key is left for tomb door"));
}

TEST(TripFlags, NeedEachOther) {
    expect_refusal(run_cli({"check", example("doors"), "--touch", "1,1"}), "--touch needs --from");
    expect_refusal(run_cli({"check", example("doors"), "--any"}), "are for the trips of --from");
    expect_refusal(
        run_cli({"check", example("doors"), "--from", "1,1", "--to", "2,2", "--expect", "never"}),
        "--expect");
}

} // namespace
} // namespace fourcorner::test
