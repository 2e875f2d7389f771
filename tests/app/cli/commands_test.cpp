#include "command_line.hpp"

#include <app/picture/art_files.hpp>

#include <fourcorner/scene/scene_file.hpp>

#include <pugixml.hpp>

namespace fourcorner::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

bool is_digit(char letter) {
    return '0' <= letter && letter <= '9';
}

class Commands : public testing::Test {
protected:
    [[nodiscard]] std::string scene_with(const std::string& members,
                                         const std::string& name = "scene.json") const {
        return as_word(folder.write(name, R"({"version": 1, )" + members + "}"));
    }
    [[nodiscard]] std::string path(const std::string& name) const {
        return as_word(folder.path() / name);
    }

    /// Two rooms with no door between them.
    [[nodiscard]] std::string sealed_rooms(const std::string& trips) const {
        return scene_with(R"("bounds": {"x": 0, "y": 0, "width": 100, "height": 50},
            "obstacles": [{"x": 40, "y": 0, "width": 20, "height": 50}], "trips": [)" +
                          trips + "]");
    }

    /// A wall with a door of 32 at its foot, a player on one side and two bats on the other.
    [[nodiscard]] std::string tiled_level(int wall_height = 32) const {
        return as_word(folder.write(
            "my 关卡/cave.TMX",
            R"(<map orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16">
            <objectgroup name="rock"><object id="1" x="48" y="0" width="16" height=")" +
                std::to_string(wall_height) + R"("/></objectgroup>
            <objectgroup name="actors"><object id="2" name="player" x="20" y="20"><point/></object>
              <object id="3" name="exit" x="100" y="20"><point/></object>
              <object id="4" name="bat" x="90" y="30"><point/></object>
              <object id="5" name="bat" x="90" y="40"><point/></object></objectgroup></map>)"));
    }

    TempFolder folder;
    std::string open_ground = scene_with(R"("settings": {"router": "shortest"})", "open.json");
};

TEST_F(Commands, HelpHasExamplesForEveryCommand) {
    const Ran overview = run_cli({"--help"});
    EXPECT_EQ(overview.status, 0);
    for (const std::string command :
         {"route", "follow", "check", "render", "import", "export", "bake"}) {
        EXPECT_THAT(overview.out, HasSubstr("\n  " + command + " "));
        EXPECT_THAT(run_cli({command, "--help"}).out,
                    HasSubstr("Examples:\n  fourcorner " + command));
    }
}

TEST_F(Commands, BadUsageSaysWhatIsWrong) {
    expect_refusal(run_cli({}), "no command was given");
    expect_refusal(run_cli({"rout", open_ground}), "rout is not a command");
    expect_refusal(run_cli({"--json", "route", open_ground}), "--json must come after route");
    expect_refusal(run_cli({"route", as_word(folder.write("a.SCEN", "version 1\n"))}),
                   "goes after --trips");
    expect_refusal(run_cli({"route"}), "SCENE is required");
    expect_refusal(run_cli({"render", open_ground, "a.svg"}), "--output is required");
    expect_refusal(run_cli({"route", path("gone.json")}), "gone.json: cannot read");
    expect_refusal(run_cli({"route", as_word(folder.path())}), "holds no Tiled or LDtk levels");
    const std::vector<std::pair<Words, std::string>> faults{
        {{"--ofset", "1"}, "--ofset is not a flag of route"},
        {{"follow"}, "route takes one file, but was also given follow"},
        {{"--dots"}, "--dots needs a value"},
        {{"--dots="}, "--dots needs a value"},
        {{"--dots", "1"}, R"(--dots is "1", but must be a whole number from 2 to 10,000)"},
        {{"--dots", "2.5"}, "whole number"},
        {{"--offset", "-1"}, R"(--offset is "-1", but must be a number from 0 to 10,000)"},
        {{"--offset", "2,5"}, "such as 2.5"},
        {{"--speed", "0"}, "above 0"},
        {{"--speed", "nan"}, "above 0"},
        {{"--router", "best"}, "classic, refined or shortest"},
        {{"--threads", "0"}, "from 1"},
        {{"--from", "1,2"}, "--from needs --to"},
        {{"--from", "1,5,2,5", "--to", "0,0"}, "two numbers and one comma"},
        {{"--from", "0,0", "--to", "2e6,0"}, R"(--to is "2e6,0", but must be within ±1,000,000)"},
        {{"--from", "0,0", "--to", "1,1", "--trips", "-"}, "--trips cannot go with --from"},
    };
    for (auto [words, message] : faults) {
        words.insert(words.begin(), {"route", open_ground});
        expect_refusal(run_cli(words), message);
    }
}

TEST_F(Commands, RouteTakesNegativeCoordinatesAndPrintsSixDecimals) {
    EXPECT_EQ(run_cli({"route", "--from", "-1,-.5", "--to=-2, 0.5", "--json", open_ground}).out,
              R"({"trip":0,"status":"reached","length":1.414214,"waypoints":[[-1,-0.5],[-2,0.5]]})"
              "\n");
}

TEST_F(Commands, RouteGivesMissAndSteppedOutWhereTheyApply) {
    const Ran ran = run_cli({"route", "--router", "shortest", "--json", sealed_rooms(R"(
        {"name": "a\"\n", "start": [38, 20], "goal": [80, 20]}, {"start": [50, 20], "goal": [9, 9]})")});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(
        ran.json_lines(),
        ElementsAre(
            Json::parse(R"({"trip": 0, "name": "a\"\n", "status": "unreachable", "length": 3,
                        "waypoints": [[38, 20], [35, 20]], "miss": 45, "stepped_out": true})"),
            Json::parse(
                R"({"trip": 1, "status": "start_blocked", "length": 0, "waypoints": []})")));
}

TEST_F(Commands, FlagsOverrideTheScenesSettingsButNotATripsOwn) {
    const auto lines =
        run_cli({"route", "--offset", "15", "--dots", "010", "--json", sealed_rooms(R"(
        {"start": [20, 20], "goal": [80, 20]}, {"start": [20, 20], "goal": [80, 20], "offset": 1})")})
            .json_lines();
    EXPECT_EQ(lines.at(0)["miss"], 55);
    EXPECT_EQ(lines.at(1)["miss"], 41);
    EXPECT_EQ(lines.at(0)["dots"]["raw"].size(), 10);
}

TEST_F(Commands, RouteWithoutJsonIsATable) {
    EXPECT_EQ(
        run_cli({"route", example("thin-wall")}).out,
        "trip  name                status             length  route\n"
        "   0  past the thin wall  collides          502.978  Leg 4 goes through thin wall\n");
}

TEST_F(Commands, WarningsGoToStandardError) {
    const std::string scene = scene_with(R"("trip": [])");
    const Ran ran = run_cli({"route", scene, "--json", "--bake"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err,
                StartsWith("warning: " + scene + R"(: unknown key "trip"; did you mean "trips"?)"));
    EXPECT_THAT(ran.err, HasSubstr("there are no trips"));
    EXPECT_THAT(ran.err, HasSubstr("--bake is for --router shortest"));
}

TEST_F(Commands, AnEmptyTripsFileIsNamed) {
    const std::string trips = as_word(folder.write("none.jsonl", "\n"));
    EXPECT_EQ(run_cli({"route", example("maze"), "--trips", trips}).err,
              "warning: " + trips + ": there are no trips in it\n");
}

TEST_F(Commands, WarnsOfTripsThatWereMadeForALargerScene) {
    const Words words{"route", sealed_rooms(""), "--trips", "-"};
    const std::string inside = R"({"start": [0, 0], "goal": [100, 50]})";
    EXPECT_EQ(run_cli(words, inside).err, "");
    EXPECT_THAT(run_cli(words, inside + "\n" + R"({"start": [9, 9], "goal": [9, 51]})").err,
                HasSubstr("--trips gives 1 trip with an end outside the bounds"));
}

TEST_F(Commands, TripsComeBackInOrderAndTheSameOnAnyNumberOfThreads) {
    std::string trips;
    for (int i = 0; i < 700; ++i) {
        trips += Json{{"start", {25, 25}}, {"goal", {i * 7 % 530, i * 13 % 350}}}.dump() + "\n";
    }
    const auto on_threads = [&](const char* threads) {
        return run_cli({"route", example("maze"), "--trips", "-", "--json", "--threads", threads},
                       trips);
    };
    const Ran alone = on_threads("1");
    const auto lines = alone.json_lines();
    ASSERT_EQ(lines.size(), 700);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        ASSERT_EQ(lines[i]["trip"], i);
    }
    EXPECT_EQ(on_threads("2").out, alone.out);
    EXPECT_EQ(on_threads("9").out, alone.out);
    EXPECT_EQ(alone.err, "");
}

TEST_F(Commands, ABadTripAnywhereGivesNoAnswers) {
    expect_refusal(run_cli({"route", open_ground, "--trips", "-"},
                           "{\"start\": [0, 0], \"goal\": [1, 1]}\n{}"),
                   "standard input: line 2: start is missing");
}

TEST_F(Commands, FollowGivesEveryTickToArrival) {
    EXPECT_EQ(run_cli({"follow", open_ground, "--from", "0,0", "--to", "-30,0", "--speed", "20",
                       "--json"})
                  .out,
              R"({"trip":0,"tick":0,"position":[0,0],"heading":270}
{"trip":0,"tick":1,"position":[-20,0],"heading":270}
{"trip":0,"tick":2,"position":[-30,0],"heading":270}
)");
}

TEST_F(Commands, FollowNeverPrintsAHeadingOf360) {
    const Ran ran = run_cli(
        {"follow", open_ground, "--from", "0,1e6", "--to", "-0.001,0", "--speed", "1e6", "--json"});
    EXPECT_EQ(ran.json_lines().at(0)["heading"], 0);
}

TEST_F(Commands, FollowKeepsLongWalksApart) {
    // Each walk is several megabytes, which is more than one thread holds back.
    const std::string trip =
        Json{{"name", std::string(5000, 'n')}, {"start", {0, 0}}, {"goal", {2000, 0}}}.dump() +
        "\n";
    const auto on_threads = [&](const char* threads) {
        return run_cli({"follow", open_ground, "--trips", "-", "--json", "--threads", threads},
                       trip + trip + trip)
            .out;
    };
    const std::string alone = on_threads("1");
    EXPECT_GT(alone.size(), 15'000'000);
    EXPECT_TRUE(on_threads("3") == alone);
}

TEST_F(Commands, FollowWithoutJsonListsTheTurns) {
    const std::string scene =
        scene_with(R"("settings": {"router": "shortest", "offset": 0, "speed": 32},
        "obstacles": [{"x": 30, "y": -90, "width": 20, "height": 130}], "trips": [{"start": [0, 0], "goal": [80, 0]}])");
    EXPECT_EQ(run_cli({"follow", scene}).out, "trip    tick           x           y  heading\n"
                                              "   0       0       0.000       0.000    143.1\n"
                                              "   0       2      44.000      40.000     90.0\n"
                                              "   0       3      65.600      19.200     36.9\n"
                                              "   0       4      80.000       0.000     36.9\n");
}

TEST_F(Commands, FollowSaysWhenThereIsNoWalkOrNoEndToIt) {
    const Ran blocked =
        run_cli({"follow", sealed_rooms(R"({"start": [50, 20], "goal": [9, 9]})"), "--json"});
    EXPECT_EQ(blocked.status, 0);
    EXPECT_EQ(blocked.out, "");
    EXPECT_THAT(blocked.err, HasSubstr("trip 0 has no ticks (start_blocked)"));
    expect_refusal(
        run_cli({"follow", example("doors"), "--speed", "1e-300", "--json", "--threads", "3"}),
        "is over the limit of 100,000,000 ticks");
}

TEST_F(Commands, FollowStopsAtTheSameEndlessWalkOnAnyNumberOfThreads) {
    std::string trips;
    for (int i = 0; i < 400; ++i) {
        trips += i < 301 ? R"({"start": [0, 0], "goal": [20, 0]})"
                         : R"({"start": [0, 0], "goal": [20, 0], "speed": 1e-9})";
        trips += '\n';
    }
    for (const std::string threads : {"1", "2", "8"}) {
        const Ran ran =
            run_cli({"follow", open_ground, "--trips", "-", "--json", "--threads", threads}, trips);
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.err, HasSubstr("trip 301 is over the limit"));
        EXPECT_EQ(std::ranges::count(ran.out, '\n'), 301 * 11);
    }
}

TEST_F(Commands, CheckNamesTheGapAsALinterWould) {
    const Ran ran = run_cli({"check", example("doors"), example("maze")});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out,
                StartsWith(example("doors") +
                           ": (410, 84): error: to the vault: "
                           "Gap between crate and north wall is 8; this agent needs 10\n"));
    EXPECT_THAT(ran.out, testing::EndsWith("Checked 4 trips in 2 files: 1 failed, 1 pocket\n"));
    EXPECT_THAT(ran.out, Not(HasSubstr("boss")));
    EXPECT_THAT(run_cli({"check", example("doors"), "-v"}).out,
                HasSubstr("ok: boss stays out: Blocked, as expected"));
}

TEST_F(Commands, CheckWithJsonGivesEachTripAndThenEachPocket) {
    const auto lines = run_cli({"check", example("doors"), "--json"}).json_lines();
    ASSERT_EQ(lines.size(), 4);
    EXPECT_EQ(lines[0]["file"], example("doors"));
    EXPECT_EQ(lines[0]["status"], "unreachable");
    EXPECT_EQ(lines[0]["max_offset"], 4);
    EXPECT_EQ(lines[0]["gap"], Json::parse(R"({"width": 8, "between": [2, 3], "at": [410, 84]})"));
    EXPECT_EQ(lines[2]["ok"], true);
    EXPECT_TRUE(lines[3].contains("pocket"));
}

TEST_F(Commands, PocketsFailOnlyWithAllReachableAndOnlyIfUnintended) {
    const std::string scene = sealed_rooms(R"({"start": [10, 10], "goal": [20, 20]})");
    EXPECT_EQ(run_cli({"check", scene}).status, 0);
    const Ran strict = run_cli({"check", scene, "--all-reachable", "--json"});
    EXPECT_EQ(strict.status, 1);
    EXPECT_EQ(strict.json_lines().at(1)["pocket"],
              Json::parse(R"({"area": 1200, "at": [80, 25]})"));
    EXPECT_EQ(
        run_cli({"check", "--all-reachable",
                 sealed_rooms(R"({"start": [10, 10], "goal": [80, 20], "expect": "blocked"})")})
            .status,
        0);
}

TEST_F(Commands, PocketsThatFitExactlyShareALineForPeopleButNotInJson) {
    // A room with the trip in it, two slots as wide as the agent, and a room with space to spare.
    const std::string scene = as_word(folder.write("slots.json", R"({"version": 1,
        "bounds": {"x": 0, "y": 0, "width": 100, "height": 50},
        "obstacles": [{"x": 30, "y": 0, "width": 10, "height": 50},
                      {"x": 50, "y": 0, "width": 10, "height": 50},
                      {"x": 70, "y": 0, "width": 10, "height": 50}],
        "trips": [{"start": [10, 10], "goal": [20, 20]}]})"));
    const std::string slot =
        "warning: Pocket that the agent fits exactly, and no trip's start reaches";
    EXPECT_EQ(run_cli({"check", scene}).out,
              scene + ": (90, 25): warning: Pocket of area 400 that no trip's start reaches\n" +
                  scene + ": (45, 25): " + slot + "; --verbose lists 1 other like it\n" +
                  "Checked 1 trip in 1 file: none failed, 3 pockets\n");
    EXPECT_THAT(run_cli({"check", scene, "-v"}).out, HasSubstr("(65, 25): " + slot + "\n"));
    const auto lines = run_cli({"check", scene, "--json"}).json_lines();
    ASSERT_EQ(lines.size(), 4);
    EXPECT_EQ(lines[1]["pocket"], Json::parse(R"({"area": 0, "at": [45, 25]})"));
}

TEST_F(Commands, CheckGoesOnAfterABadFile) {
    const Ran ran = run_cli({"check", as_word(folder.write("bad.json", "{")), example("doors")});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("bad.json: line 1"));
    EXPECT_THAT(ran.out, HasSubstr("Gap between"));
}

TEST_F(Commands, ChecksSummaryAgreesWithItsExitStatus) {
    const std::string rooms = sealed_rooms(R"({"start": [10, 10], "goal": [20, 20]})");
    const auto expect_summary = [](const Words& words, int status, const std::string& ending) {
        const Ran ran = run_cli(words);
        EXPECT_EQ(ran.status, status);
        EXPECT_THAT(ran.out, testing::EndsWith(": " + ending + "\n"));
    };
    expect_summary({"check", rooms}, 0, "none failed, 1 pocket");
    expect_summary({"check", rooms, "--all-reachable"}, 1, "1 pocket failed");
    expect_summary({"check", example("doors"), "--all-reachable"}, 1, "1 trip and 1 pocket failed");
    expect_summary({"check", example("stage"), path("gone.json")}, 2,
                   "1 more file could not be checked");
    expect_summary({"check", as_word(folder.write("empty.json", R"({"version": 1})"))}, 0,
                   "there are no trips in 1 file");
}

TEST_F(Commands, NoSpeedPutsNanOrInfInTheOutput) {
    for (const char* speed : {"5e-324", "1e-300", "1e-9", "1.7e308"}) {
        for (const char* goal : {"510,195", "40,190"}) {
            for (Words words : {Words{"render", "--animate", "-o", "-"}, Words{"follow"}}) {
                words.insert(words.end(), {example("stage"), "--speed", speed, "--from", "40,190",
                                           "--to", goal});
                const Ran ran = run_cli(words);
                EXPECT_TRUE(ran.status == 0 || words[0] == "follow");
                EXPECT_THAT(ran.out, Not(testing::AnyOf(HasSubstr("nan"), HasSubstr("inf"))));
                EXPECT_TRUE(std::ranges::search_n(ran.out, 12, true, {}, is_digit).empty())
                    << speed;
            }
        }
    }
}

TEST_F(Commands, CheckPutsPipedTripsToEveryFile) {
    const Ran ran = run_cli({"check", open_ground, example("stage"), "--trips", "-", "--json"},
                            R"({"start": [20, 20], "goal": [-50, 20]})");
    EXPECT_EQ(ran.json_lines().at(0)["ok"], true);
    EXPECT_EQ(ran.json_lines().at(1)["ok"], false);
}

TEST_F(Commands, ALevelsObjectsCanBeTheEndsOfATrip) {
    const auto check_to = [&](const char* goal) {
        return run_cli({"check", "--solid", "rock", tiled_level(), "--from", "player", "--to", goal,
                        "--json"});
    };
    EXPECT_EQ(check_to("exit").json_lines().at(0)["gap"]["between"],
              Json::parse(R"([0, "bounds"])"));
    EXPECT_EQ(check_to("bat").json_lines().size(), 2);
    const Json unmatched = check_to("door").json_lines().at(0);
    EXPECT_EQ(unmatched["status"], "no_match");
    EXPECT_THAT(unmatched["message"].get<std::string>(), HasSubstr("bat, exit, player"));
}

TEST_F(Commands, RenderDrawsTheLandmarksOfALevel) {
    const std::string scene = example("linked-level");
    EXPECT_GT(run_cli({"render", scene, "-o", "-"}).out.size(),
              run_cli({"render", scene, "-o", "-", "--hide", "landmarks"}).out.size());
}

TEST_F(Commands, RenderDrawsArtOnlyWhenAskedAndNotesAMissingImage) {
    Words words{"render",  as_word(folder.write("room.tmx", picture::tiled_room)),
                "--solid", "walls",
                "-o",      "-"};
    EXPECT_EQ(run_cli(words).err, "");
    words.insert(words.end(), {"--show", "art"});
    const Ran lacking = run_cli(words);
    EXPECT_EQ(lacking.status, 0);
    EXPECT_THAT(lacking.err, HasSubstr("tiles.png"));
    folder.write("tiles.png", picture::plain_png(16, 16, picture::rgb(0x204060)));
    EXPECT_THAT(run_cli(words).out, HasSubstr("<image "));
}

TEST_F(Commands, RenderWritesAnSvgWhoseNamesStayText) {
    const std::string scene =
        scene_with(R"("obstacles": [{"x": 0, "y": 0, "width": 300, "height": 200, "name": "<b>&"}],
        "trips": [{"start": [-50, 90], "goal": [350, 120]}])");
    ASSERT_EQ(run_cli({"render", scene, "-o", path("a.svg"), "--width", "640"}).status, 0);
    pugi::xml_document svg;
    ASSERT_TRUE(svg.load_file(path("a.svg").c_str()));
    EXPECT_EQ(svg.child("svg").attribute("width").as_int(), 640);
    EXPECT_TRUE(svg.select_node("//text[. = '<b>&']"));

    const std::string still = run_cli({"render", scene, "-o", "-"}).out;
    EXPECT_THAT(still, Not(HasSubstr("<animate")));
    EXPECT_THAT(run_cli({"render", scene, "-o", "-", "--animate"}).out, HasSubstr("<animate"));
    EXPECT_THAT(run_cli({"render", scene, "-o", "-", "--hide", "grid,names"}).out,
                Not(HasSubstr("&lt;b")));
    EXPECT_NE(run_cli({"render", scene, "-o", "-", "--theme", "light"}).out, still);
    expect_refusal(run_cli({"render", scene, "-o", "-", "--show", "reach,fog"}),
                   R"(--show is "fog", but must be one of art, grid)");
    expect_refusal(run_cli({"render", scene, "-o", "-", "--select", "1"}), "has 1 trip");
}

TEST_F(Commands, ImportCopiesALevelWithTheFlagsInPlace) {
    ASSERT_EQ(run_cli({"import", tiled_level(), "--solid", "rock", "--offset", "3", "--from",
                       "player", "--to", "exit", "-o", path("cave.json")})
                  .status,
              0);
    const Scene scene = load_scene(path("cave.json")).value().scene;
    EXPECT_EQ(scene.obstacles.at(0).rect, (Rect{48, 0, 64, 32}));
    EXPECT_EQ(scene.settings, (Settings{Router::shortest, 50, 3, 1, 16}));
    EXPECT_THAT(scene.trips, ElementsAre(Trip{.start = {20, 20}, .goal = {100, 20}}));
    EXPECT_FALSE(scene.source);
}

TEST_F(Commands, ALinkedSceneChecksTodaysLevel) {
    ASSERT_EQ(run_cli({"import", tiled_level(), "--solid", "rock", "--link", "--from", "player",
                       "--to", "exit", "-o", path("cave.json")})
                  .status,
              0);
    const Scene saved = load_scene(path("cave.json")).value().scene;
    EXPECT_EQ(saved.source, (Source{"my 关卡/cave.TMX", {"rock"}}));
    EXPECT_TRUE(saved.obstacles.empty());
    EXPECT_EQ(run_cli({"check", path("cave.json")}).status, 0);

    std::ignore = tiled_level(60);
    const Ran narrowed = run_cli({"check", path("cave.json")});
    EXPECT_EQ(narrowed.status, 1);
    EXPECT_THAT(narrowed.out, HasSubstr("object 1"));
    expect_refusal(run_cli({"import", open_ground, "--link", "-o", path("b.json")}),
                   "--link needs a level");
}

TEST_F(Commands, ImportKeepsABackdropInReach) {
    const std::string scene = scene_with(R"("backdrop": {"file": "art.png"})", "old/a.json");
    ASSERT_EQ(run_cli({"import", scene, "-o", path("b.json")}).status, 0);
    EXPECT_EQ(load_scene(path("b.json")).value().scene.backdrop->file, "old/art.png");
}

TEST_F(Commands, NoCommandWritesOverItsInput) {
    const std::string level = tiled_level();
    const std::string before = contents_of(level);
    make_alias(level, path("alias.tmx"));
    for (const char* command : {"import", "export", "render"}) {
        expect_refusal(run_cli({command, level, "--solid", "rock", "-o", path("alias.tmx")}),
                       "will not write over an input");
    }
    const std::string linked =
        scene_with(R"("source": {"file": "my 关卡/cave.TMX", "solid": ["rock"]})");
    expect_refusal(run_cli({"export", linked, "-o", level}), "will not write over an input");
    EXPECT_EQ(contents_of(level), before);
}

TEST_F(Commands, NoCommandWritesOverALevelButAnExportMayBeRepeated) {
    const std::string level = tiled_level();
    const std::string before = contents_of(level);
    for (const char* command : {"import", "export"}) {
        expect_refusal(run_cli({command, example("doors"), "-o", level}),
                       "will not write over a level");
    }
    EXPECT_EQ(contents_of(level), before);
    for (const char* scene : {"doors", "stage"}) {
        EXPECT_EQ(run_cli({"export", example(scene), "-o", path("out.tmx")}).status, 0);
    }
}

TEST_F(Commands, OnlyImportWritesOverAScene) {
    const std::string before = contents_of(example("maze"));
    const std::string scene = as_word(folder.write("maze.json", before));
    for (const char* command : {"render", "export"}) {
        expect_refusal(run_cli({command, example("doors"), "-o", scene}),
                       "will not write over a scene");
    }
    EXPECT_EQ(contents_of(scene), before);
    EXPECT_EQ(run_cli({"import", example("doors"), "-o", scene}).status, 0);
}

TEST_F(Commands, AnExportedMapImportsAsTheSameObstacles) {
    ASSERT_EQ(run_cli({"export", example("doors"), "-o", path("doors.tmx")}).status, 0);
    EXPECT_THAT(contents_of(path("doors.tmx")), HasSubstr("<polyline"));
    const auto back = parse_scene(run_cli({"import", path("doors.tmx"), "-o", "-"}).out, "back")
                          .value()
                          .scene.obstacles;
    const auto original = load_scene(example("doors")).value().scene.obstacles;
    EXPECT_TRUE(std::ranges::equal(back, original, {}, &Obstacle::rect, &Obstacle::rect));
}

} // namespace
} // namespace fourcorner::test
