#include "support/files.hpp"
#include "support/printers.hpp"

#include <fourcorner/scene/scene_file.hpp>
#include <fourcorner/scene/text.hpp>

#include <gmock/gmock.h>

#include <clocale>
#include <random>

namespace fourcorner {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

std::string version_1_text(const std::string& name) {
    return test::contents_of(test::source_path("tests/core/scene/version_1") / name);
}

LoadedScene parsed_scene(std::string_view text) {
    auto loaded = parse_scene(text, "a.json");
    EXPECT_TRUE(loaded) << loaded.error().message;
    return loaded.value_or(LoadedScene{});
}

std::string scene_error(std::string_view text) {
    const auto loaded = parse_scene(text, "a.json");
    return loaded ? "no error" : loaded.error().message;
}

std::string with_version(const std::string& members) {
    return R"({"version": 1, )" + members + "}";
}

TEST(Version1, NeedsOnlyItsVersion) {
    const auto [scene, warnings] = parsed_scene(version_1_text("least.json"));
    EXPECT_EQ(scene, Scene{});
    EXPECT_EQ(scene.settings, (Settings{Router::refined, 50, 5, 2, 20}));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST(Version1, GivesEveryKeyItsMeaning) {
    const Scene scene = parsed_scene(version_1_text("every-key.json")).scene;
    EXPECT_EQ(scene.bounds, (Rect{-10.5, 0, 539.5, 400.125}));
    EXPECT_EQ(scene.settings,
              (Settings{Router::classic, 24, 2.5, 0.3, 16, R"("gravity": [0, 9.80])"}));
    EXPECT_EQ(scene.backdrop, (Backdrop{"sketch.png", {-8, 4.5}, 0.5, 0.25, R"("tint": null)"}));
    EXPECT_EQ(
        scene.source,
        (Source{"../levels/keep.ldtk", {"Walls:value=1", "Props"}, "Cellar", R"("poll": false)"}));
    ASSERT_EQ(scene.obstacles.size(), 2);
    EXPECT_EQ(scene.obstacles[0],
              (Obstacle{{0.7, 100, 0.8, 200}, "木箱 \"A\"", "walls, object 12"}));
    EXPECT_EQ(scene.obstacles[1].rect, (Rect{-1e6, 999'999, 1e6, 1e6}));
    EXPECT_THAT(
        scene.trips,
        ElementsAre(
            Trip{.start = {21, 130}, .goal = {333, 140}},
            Trip{"boss", {-5, 0.001}, {1, 2}, 0, 7.5, Expect::blocked, 12, R"("team": "red")"}));
}

TEST(Version1, MayBeLaidOutAndSpelledInAnyWayThatJsonAllows) {
    const Scene scene = parsed_scene(version_1_text("by-hand.json")).scene;
    EXPECT_EQ(scene.settings.dots, 30);
    EXPECT_THAT(scene.obstacles, ElementsAre(Obstacle{{100.001, 0, 110.001, 20}, "café"}));
    EXPECT_THAT(scene.trips, ElementsAre(Trip{.start = {0, 0}, .goal = {300, 40}}));
}

TEST(SceneFile, SavesUnknownKeysAtEveryLevelAsTheyWere) {
    const std::string text = version_1_text("every-key.json");
    const auto [scene, warnings] = parsed_scene(text);
    EXPECT_EQ(scene_text(scene), text);
    EXPECT_EQ(warnings.size(), 8);
}

TEST(SceneFile, WarnsOnceOfAnUnknownKeyAndGuessesAtTypos) {
    const std::string trip = R"({"start": [0, 0], "goal": [1, 1], "ofset": 2})";
    EXPECT_THAT(
        parsed_scene(with_version(R"("Obstacles": [], "//": 1, "//": 2, "trips": [)" + trip + "," +
                                  trip + "]"))
            .warnings,
        ElementsAre(R"(a.json: unknown key "ofset" in trips[0] and 1 more; did you mean "offset"?)",
                    R"(a.json: unknown key "Obstacles"; did you mean "obstacles"?)",
                    R"(a.json: unknown key "//" and 1 more)"));
}

TEST(SceneFile, CountsUnknownKeysPastTheFirstTwenty) {
    std::string members = R"("k0": 0)";
    for (int i = 1; i < 50; ++i) {
        members += ", \"k" + std::to_string(i) + "\": 0";
    }
    const auto warnings = parsed_scene(with_version(members)).warnings;
    ASSERT_EQ(warnings.size(), 21);
    EXPECT_EQ(warnings.back(), "a.json: 30 more unknown keys");
}

TEST(SceneFile, ExamplesAreAsASaveWritesThem) {
    std::size_t count = 0;
    for (const auto& file : std::filesystem::directory_iterator(test::source_path("scenes"))) {
        if (file.path().extension() == ".json") {
            const auto loaded = load_scene(file);
            ASSERT_TRUE(loaded) << loaded.error().message;
            EXPECT_THAT(loaded->warnings, IsEmpty());
            EXPECT_EQ(scene_text(loaded->scene), test::contents_of(file));
            ++count;
        }
    }
    EXPECT_GE(count, 5);
}

TEST(SceneFile, RoundsEachEdgeOnce) {
    const Scene scene = parsed_scene(with_version(R"("obstacles": [
        {"x": 0.7, "y": 0.0004, "width": 0.1, "height": 1.0004},
        {"x": 0.8, "y": 1.0008, "width": 1, "height": 1}])"))
                            .scene;
    EXPECT_EQ(scene.obstacles.at(0).rect.right, scene.obstacles.at(1).rect.left);
    EXPECT_EQ(scene.obstacles.at(0).rect.bottom, scene.obstacles.at(1).rect.top);
}

TEST(SceneFile, GivesBackAnySceneThatItSaved) {
    std::mt19937_64 random(1);
    const auto coord = [&] {
        return Coord::from_thousandths(static_cast<std::int64_t>(random() % 2'000'000'001) -
                                       1'000'000'000);
    };
    Scene scene;
    for (int i = 0; i < 500; ++i) {
        const auto [left, right] = std::minmax({coord(), coord()});
        const auto [top, bottom] = std::minmax({coord(), coord()});
        const std::string name(1, static_cast<char>(i % 128));
        scene.obstacles.push_back({{left, top, right, bottom}, name});
        scene.trips.push_back({name, {left, top}, {right, bottom}, {}, std::pow(1.1, i - 250)});
    }
    EXPECT_EQ(parsed_scene(scene_text(scene)).scene, scene);
}

TEST(SceneFile, SavesANameThatIsNotUtf8AsOneThatLoads) {
    Scene scene;
    scene.obstacles.push_back({{0, 0, 1, 1}, "caf\xE9"});
    EXPECT_EQ(parsed_scene(scene_text(scene)).scene.obstacles.at(0).name, "caf\uFFFD");
}

TEST(SceneFile, LeavesOutWhatALinkedSceneTakesFromItsLevel) {
    Scene scene;
    scene.bounds = {0, 0, 64, 64};
    scene.source = {.file = "level.tmx", .gives_bounds = true};
    scene.obstacles = {{{0, 0, 1, 1}, "mine"}, {.rect = {2, 2, 3, 3}, .linked = true}};
    const Scene saved = parsed_scene(scene_text(scene)).scene;
    EXPECT_THAT(saved.obstacles, ElementsAre(scene.obstacles[0]));
    EXPECT_FALSE(saved.bounds);

    scene.source.reset();
    EXPECT_EQ(parsed_scene(scene_text(scene)).scene.obstacles.size(), 2);
}

TEST(SceneFile, IsNotSavedIfItWouldNotLoad) {
    const test::TempFolder folder;
    Scene scene;
    scene.trips.resize(max_trips + 1);
    const auto saved = save_scene(scene, folder.path() / "a.json");
    ASSERT_FALSE(saved);
    EXPECT_THAT(saved.error().message, HasSubstr("over the limit of 1,000,000 trips"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(SceneFile, ReadsTheSameWithAByteOrderMarkAndCrlf) {
    const std::string clean = version_1_text("every-key.json");
    std::string from_windows = "\xEF\xBB\xBF";
    for (const char c : clean) {
        from_windows += c == '\n' ? "\r\n" : std::string(1, c);
    }
    EXPECT_EQ(parsed_scene(from_windows).scene, parsed_scene(clean).scene);
}

/// Returns whether it could.
bool use_decimal_commas() {
#ifdef _WIN32
    return std::setlocale(LC_NUMERIC, "German") != nullptr;
#else
    const test::TempFolder folder;
    folder.write("comma.def", "LC_NUMERIC\ndecimal_point \",\"\n"
                              "thousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    const std::string command =
        "cd '" + folder.path().string() + "' && localedef -c -i comma.def ./comma 2>log";
    std::ignore = std::system(command.c_str());
    setenv("LOCPATH", folder.path().c_str(), 1);
    const bool has_locale = std::setlocale(LC_NUMERIC, "comma") != nullptr;
    unsetenv("LOCPATH");
    return has_locale;
#endif
}

TEST(SceneFile, IsTheSameInALocaleWithDecimalCommas) {
    if (!use_decimal_commas()) {
        GTEST_SKIP() << "localedef cannot make a locale here";
    }
    const std::string printed = std::to_string(0.5);
    const std::string text = version_1_text("every-key.json");
    const std::string saved = scene_text(parsed_scene(text).scene);
    const std::string rounded = rounded_text(1234.5, 6);
    std::setlocale(LC_NUMERIC, "C");

    EXPECT_THAT(printed, StartsWith("0,5"));
    EXPECT_EQ(saved, text);
    EXPECT_EQ(rounded, "1234.5");
}

TEST(SceneFile, NamesThePlaceAndTheCauseOfABadValue) {
    const auto obstacle = [](const std::string& members) {
        return R"("obstacles": [{"x": 0, "y": 0, "width": 1, "height": 1}, {)" + members + "}]";
    };
    const auto trip = [](const std::string& members) {
        return R"("trips": [{"start": [0, 0], )" + members + "}]";
    };
    const std::vector<std::pair<std::string, std::string>> faults{
        {obstacle(R"("x": 0, "y": 0, "width": -20, "height": 1)"),
         "obstacles[1].width is -20, but must be above 0"},
        {obstacle(R"("x": 0, "y": 0, "width": 1, "height": 0.0004)"),
         "obstacles[1].height is 0.0004, but must be above 0 once the edges are rounded"},
        {obstacle(R"("x": -1000000.001, "y": 0, "width": 1, "height": 1)"),
         "obstacles[1].x is -1000000.001, but must be within ±1,000,000"},
        {obstacle(R"("x": 999999, "y": 0, "width": 1e300, "height": 1)"),
         "obstacles[1].width is 1e300, but must be small enough for x + width"},
        {obstacle(R"("x": "1,5", "y": 0, "width": 1, "height": 1)"),
         R"(obstacles[1].x is "1,5", but must be a number)"},
        {obstacle(R"("x": null, "y": 0, "width": 1, "height": 1)"), "obstacles[1].x is null"},
        {obstacle(R"("x": 0, "y": 0, "widht": 1, "height": 1)"),
         R"(obstacles[1].width is missing; is "widht" a typo?)"},
        {obstacle(R"("x": 0, "x": 1, "y": 0, "width": 1, "height": 1)"),
         "obstacles[1].x is given twice"},
        {R"("obstacles": [[0, 0, 1, 1]])", "obstacles[0] is [0, 0, 1, 1], but must be an object"},
        {R"("obstacles": {"x": 1})", R"(obstacles is {"x": 1}, but must be a list)"},
        {R"("obstacles": [], "obstacles": [])", "obstacles is given twice"},
        {trip(R"("name": "a")"), "trips[0].goal is missing"},
        {trip(R"("goal": [1,5, 2])"), "trips[0].goal is [1, 5, 2], but must be two numbers"},
        {trip(R"("goal": [[1, 2]])"), "trips[0].goal is [[1, 2]], but must be two numbers"},
        {trip(R"("goal": {"x": 1, "y": 2})"),
         R"(trips[0].goal is {"x": 1, "y": 2}, but must be two numbers)"},
        {trip(R"("goal": [0, 2e6])"), "trips[0].goal is [0, 2e6], but must be within"},
        {trip(R"("goal": [1, 1], "expect": "fail")"),
         R"(trips[0].expect is "fail", but must be "reached" or "blocked")"},
        {trip(R"("goal": [1, 1], "within": -1)"), "trips[0].within is -1, but must be from 0"},
        {trip(R"("goal": [1, 1], "name": 7)"), "trips[0].name is 7, but must be text"},
        {R"("settings": {"dots": 1})", "settings.dots is 1, but must be from 2 to 10,000"},
        {R"("settings": {"dots": 10001})", "settings.dots is 10001, but must be from 2 to 10,000"},
        {R"("settings": {"dots": 2.5})", "settings.dots is 2.5, but must be a whole number"},
        {R"("settings": {"offset": 10000.5})",
         "settings.offset is 10000.5, but must be from 0 to 10,000"},
        {R"("settings": {"speed": 0})", "settings.speed is 0, but must be above 0"},
        {R"("settings": {"grid": 0})", "settings.grid is 0, but must be from 0.001"},
        {R"("settings": {"router": "best"})",
         R"(settings.router is "best", but must be "classic", )"},
        {R"("bounds": {"x": 0, "y": 0, "width": 5})", "bounds.height is missing"},
        {R"("backdrop": {"file": "a.png", "opacity": 2})",
         "backdrop.opacity is 2, but must be from 0 to 1"},
        {R"("source": {"file": "a.tmx", "solid": [1]})",
         "source.solid is [1], but must be a list of rules"},
    };
    for (const auto& [members, message] : faults) {
        EXPECT_THAT(scene_error(with_version(members)), StartsWith("a.json: " + message));
    }
}

TEST(SceneFile, NamesWhyATextIsNotJson) {
    using namespace std::string_literals;
    const std::vector<std::pair<std::string, std::string>> faults{
        {" \r\n", "is empty"},
        {"\xFF\xFE{\0}\0"s, "is saved as UTF-16"},
        {"{\0}\0"s, "line 1, column 2: a zero byte"},
        {"{\"version\": 1}\0junk"s, "line 1, column 15: a zero byte"},
        {"{\n  // a note\n}", "line 2, column 3: JSON does not allow comments"},
        {"{\"é\": [1,\r\n]}", "line 2, column 1: JSON does not allow a trailing comma"},
        {R"({"é": 1,})", "line 1, column 9: JSON does not allow a trailing comma"},
        {R"({"x": 1,25})", "line 1, column 10: this looks like a decimal comma"},
        {"{'version': 1}", "line 1, column 2: JSON needs plain double quotes"},
        {"{“version”: 1}", "line 1, column 2: JSON needs plain double quotes"},
        {"{version: 1}", "line 1, column 2: a key in double quotes"},
        {R"({"x": True})", R"(line 1, column 7: not valid JSON: "True" is not a number)"},
        {R"({"x": tower})", R"(line 1, column 8: not valid JSON: "tower" is not a number)"},
        {"```json\n{}", R"(line 1, column 1: not valid JSON: "```json" is not a number)"},
        {R"({"x": NaN})", "line 1, column 7: JSON does not allow NaN"},
        {R"({"x": 1e999})", "line 1, column 11: this number is too large"},
        {R"({"x": [{} {}]})", "line 1, column 11: a comma or a closing bracket is missing"},
        {R"({"x": "maps\levels"})", "line 1, column 13: a backslash in quotes must be doubled"},
        {"{\"x\": \"caf\xE9\"}", "line 1, column 12: this text is not UTF-8"},
        {"{\"x\": \"open\n}", "line 1, column 12: a closing quote is missing"},
        {"{\n<<<<<<< ours\n", "line 2, column 1: the file holds an unresolved merge conflict"},
        {"{\"version\": 1}\n{}", "line 2, column 1: more text follows"},
        {R"({"version": 1)", "line 1, column 14: the JSON ends too soon"},
        {R"({"x" 1})", "line 1, column 6: a colon is missing"},
        {R"({"x": "[" "y": 2})", "line 1, column 13: a comma or a closing bracket is missing"},
        {R"({"x": [1})", "line 1, column 9: a comma or a closing bracket is missing"},
        {R"({"x": })", "line 1, column 7: a value should come here"},
        {R"({"x": "C:\users"})", "line 1, column 12: a backslash in quotes must be doubled"},
        {"{\"x\": \"a\\\"\tb\"}", "line 1, column 11: a control character in quotes"},
        {"[1, 2]", "the JSON is [1, 2], but must be an object"},
    };
    for (const auto& [text, message] : faults) {
        EXPECT_THAT(scene_error(text), StartsWith("a.json: " + message));
    }
}

TEST(SceneFile, RefusesEveryTruncation) {
    const std::string text = version_1_text("every-key.json");
    for (std::size_t size = 0; size <= text.rfind('}'); ++size) {
        EXPECT_THAT(scene_error(text.substr(0, size)), StartsWith("a.json: ")) << size;
    }
}

TEST(SceneFile, RefusesANewerVersionByNameWhateverElseItHolds) {
    const std::string circles = R"("obstacles": [{"radius": 3}])";
    const std::string message =
        "a.json: version 3 is newer than this Fourcorner, which reads up to version 2";
    EXPECT_EQ(scene_error(R"({"version": 3, )" + circles + "}"), message);
    EXPECT_EQ(scene_error("{" + circles + R"(, "version": 3})"), message);
    EXPECT_THAT(scene_error("{" + circles + R"(, "version": 1})"),
                HasSubstr("obstacles[0].x is missing"));
    EXPECT_THAT(scene_error("{}"), HasSubstr("version is missing"));
    EXPECT_THAT(scene_error(R"({"version": 0})"), HasSubstr("version is 0, but must be 1"));
}

TEST(SceneFile, AllowsNesting64DeepAndNoMore) {
    const auto nested = [](std::size_t depth) {
        return with_version(R"("deep": )" + std::string(depth - 1, '[') +
                            std::string(depth - 1, ']'));
    };
    EXPECT_THAT(parsed_scene(nested(64)).scene.unknown, Not(IsEmpty()));
    EXPECT_EQ(scene_error(nested(65)),
              R"(a.json: "deep" is nested more than the limit of 64 deep)");
    EXPECT_THAT(scene_error(std::string(100'000, '[')), HasSubstr("limit of 64 deep"));
}

TEST(SceneFile, RefusesAnObjectOfOverAMillionKeys) {
    std::string members = R"("obstacles": [{"x": 0)";
    for (int key = 0; key < 1'000'000; ++key) {
        members += R"(,"":0)";
    }
    EXPECT_EQ(scene_error(with_version(members + "}]")),
              "a.json: obstacles[0] is over the limit of 1,000,000 keys");
}

TEST(SceneFile, APathMayHaveBackslashes) {
    const std::string text = with_version(
        R"("source": {"file": "..\\maps\\town.tmx"}, "backdrop": {"file": "art\\a.png"})");
    const Scene scene = parse_scene(text, "a.json").value().scene;
    EXPECT_EQ(scene.source.value_or(Source{}).file, "../maps/town.tmx");
    EXPECT_EQ(scene.backdrop.value_or(Backdrop{}).file, "art/a.png");
}

TEST(NumberText, ReadsOnlyAWholeFiniteNumber) {
    EXPECT_EQ(number_in(" +2.5\r\n"), 2.5);
    EXPECT_EQ(number_in("-1e3"), -1000);
    for (const char* text : {"", " ", "+", "+-1", "1 2", "2,5", "3px", "inf", "nan", "1e999"}) {
        EXPECT_EQ(number_in(text), std::nullopt) << text;
    }
}

TEST(NumberText, IsAsShortAsItCanBe) {
    EXPECT_EQ(number_text(Coord(-1e6)), "-1000000");
    EXPECT_EQ(number_text(Coord(0.001)), "0.001");
    EXPECT_EQ(number_text(-0.0), "0");
    EXPECT_EQ(rounded_text(100, 6), "100");
    EXPECT_EQ(rounded_text(100, 0), "100");
    EXPECT_EQ(rounded_text(2.0 / 3, 6), "0.666667");
    EXPECT_EQ(rounded_text(-1e-9, 6), "0");
    EXPECT_EQ(count_text(1'002'030), "1,002,030");
}

} // namespace
} // namespace fourcorner
