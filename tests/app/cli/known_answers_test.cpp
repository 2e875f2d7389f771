#include "command_line.hpp"

#include <fourcorner/geometry/rect.hpp>

#include <iterator>
#include <sstream>

namespace fourcorner::test {
namespace {

constexpr double tolerance = 1e-5;

/// Equal, but for numbers, which need only be near.
void expect_near_json(const Json& actual, const Json& expected) {
    if (expected.is_array() && actual.is_array() && actual.size() == expected.size()) {
        for (std::size_t i = 0; i < expected.size(); ++i) {
            expect_near_json(actual[i], expected[i]);
        }
    } else if (expected.is_number() && actual.is_number()) {
        EXPECT_NEAR(actual.get<double>(), expected.get<double>(), tolerance);
    } else {
        EXPECT_EQ(actual, expected);
    }
}

/// Runs a command with --json on each case of a file, and gives `judge` its answer and the case.
void for_each_case(const std::string& cases, const Words& command,
                   const std::function<void(Json answer, const Json& known, int status)>& judge) {
    const TempFolder folder;
    const auto all = json_lines_of(contents_of(source_path("tests/cases") / cases));
    ASSERT_FALSE(all.empty());
    for (const Json& known : all) {
        SCOPED_TRACE(known["name"].get<std::string>());
        Words words = command;
        words.insert(words.end(),
                     {as_word(folder.write("case.json", known["scene"].dump())), "--json"});
        const Ran ran = run_cli(words);
        EXPECT_EQ(ran.err, "");
        judge(ran.json_lines().at(0), known, ran.status);
    }
}

void expect_known_route(Json answer, const Json& known, int status) {
    EXPECT_EQ(status, 0);
    answer.update(answer.value("dots", Json::object()));
    for (const auto& [key, value] : known["expect"].items()) {
        SCOPED_TRACE(key);
        expect_near_json(answer[key], value);
    }
}

TEST(KnownAnswers, Classic) {
    for_each_case("classic.jsonl", {"route"}, expect_known_route);
}

TEST(KnownAnswers, Shortest) {
    for_each_case("shortest.jsonl", {"route"}, expect_known_route);
}

TEST(KnownAnswers, ShortestOnceBaked) {
    const TempFolder folder;
    for (const Json& known :
         json_lines_of(contents_of(source_path("tests/cases/shortest.jsonl")))) {
        SCOPED_TRACE(known["name"].get<std::string>());
        const Ran ran = run_cli({"route", as_word(folder.write("case.json", known["scene"].dump())),
                                 "--bake", "--json"});
        EXPECT_THAT(ran.err, testing::HasSubstr("baked"));
        expect_known_route(ran.json_lines().at(0), known, ran.status);
    }
}

TEST(KnownAnswers, RefinedHasTheSameStatusAndMissAndIsWithinOnePercent) {
    double excess = 0;
    int count = 0;
    for_each_case("shortest.jsonl", {"route", "--router", "refined"},
                  [&](const Json& answer, Json known, int status) {
                      if (const double least = known["expect"].value("length", 0.0); least > 0) {
                          EXPECT_GE(answer["length"].get<double>(), least - tolerance);
                          excess += answer["length"].get<double>() / least - 1;
                          ++count;
                          known["expect"].erase("length");
                      }
                      expect_known_route(answer, known, status);
                  });
    EXPECT_LE(excess / count, 0.01);
}

void expect_gap_of_that_width(const Json& gap, const Json& scene) {
    const auto rect_of = [](const Json& rect) {
        return Rect::from_size(rect["x"], rect["y"], rect["width"], rect["height"]);
    };
    const Rect first = rect_of(scene["obstacles"][gap["between"][0].get<std::size_t>()]);
    const Coord width = gap["width"].get<double>();
    if (gap["between"][1] == "bounds") {
        const Rect bounds = rect_of(scene["bounds"]);
        EXPECT_THAT(width,
                    testing::AnyOf(first.left - bounds.left, first.top - bounds.top,
                                   bounds.right - first.right, bounds.bottom - first.bottom));
    } else {
        EXPECT_EQ(
            width,
            separation(first, rect_of(scene["obstacles"][gap["between"][1].get<std::size_t>()])));
    }
}

TEST(KnownAnswers, Check) {
    for_each_case("check.jsonl", {"check"}, [](const Json& answer, const Json& known, int status) {
        const Json& expect = known["expect"];
        EXPECT_EQ(answer.at("ok"), expect["ok"]);
        EXPECT_EQ(status, expect["ok"].get<bool>() ? 0 : 1);
        expect_near_json(answer.at("max_offset"), expect["max_offset"]);
        if (expect.contains("has_gap")) {
            EXPECT_EQ(answer.contains("gap"), expect["has_gap"].get<bool>());
        }
        if (answer.contains("gap")) {
            expect_gap_of_that_width(answer["gap"], known["scene"]);
        }
    });
}

/// Each member of `expected` must be in `actual`, which may have more.
void expect_members(const Json& actual, const Json& expected) {
    for (const auto& [key, value] : expected.items()) {
        SCOPED_TRACE(key);
        ASSERT_TRUE(actual.contains(key)) << actual;
        if (value.is_object()) {
            expect_members(actual[key], value);
        } else if (key == "length") {
            EXPECT_GE(actual[key].get<double>(), value.get<double>() - 0.002);
            EXPECT_LE(actual[key].get<double>(), value.get<double>() * 1.001);
        } else {
            expect_near_json(actual[key], value);
        }
    }
}

TEST(KnownAnswers, RoutesAmongShapes) {
    for_each_case("shapes.jsonl", {"route"}, [](const Json& answer, const Json& known, int) {
        Json expected = known["expect"];
        EXPECT_NEAR(answer.value("miss", 0.0), expected.value("miss", 0.0), 0.01);
        expected.erase("miss");
        expected.erase("max_offset");
        expect_members(answer, expected);
    });
}

TEST(KnownAnswers, LargestAgentsAmongShapes) {
    for_each_case("shapes.jsonl", {"check"}, [](const Json& answer, const Json& known, int) {
        if (known["expect"].contains("max_offset")) {
            expect_near_json(answer.at("max_offset"), known["expect"]["max_offset"]);
        }
    });
}

void expect_known_runs(const std::filesystem::path& folder) {
    const auto all = json_lines_of(contents_of(folder / "expected.jsonl"));
    ASSERT_FALSE(all.empty());
    for (const Json& known : all) {
        SCOPED_TRACE(known["run"].get<std::string>());
        std::istringstream command(known["run"].get<std::string>() + " --json");
        Words words(std::istream_iterator<std::string>{command}, {});
        words.at(1) = as_word(folder / words.at(1));
        const std::vector<Json> answers = run_cli(words).json_lines();
        ASSERT_GE(answers.size(), known["answers"].size());
        for (std::size_t i = 0; i < known["answers"].size(); ++i) {
            expect_members(answers[i], known["answers"][i]);
        }
    }
}

TEST(KnownAnswers, LevelsWithTrueShapes) {
    expect_known_runs(source_path("tests/cases/shape_levels"));
}

TEST(KnownAnswers, LevelsWithLandmarksAndDoors) {
    expect_known_runs(source_path("tests/cases/door_levels"));
}

TEST(KnownAnswers, Dungeons) {
    const TempFolder folder;
    const auto all = json_lines_of(contents_of(source_path("tests/cases/dungeons.jsonl")));
    ASSERT_FALSE(all.empty());
    for (const Json& known : all) {
        SCOPED_TRACE(known["name"].get<std::string>());
        const Json& expect = known["expect"];
        const std::string file = as_word(folder.write("case.json", known["scene"].dump()));
        const auto answers = run_cli({"check", file, "--json"}).json_lines();
        EXPECT_EQ(answers.at(0).at("ok"), expect["made"]);
        EXPECT_EQ(answers.at(1).at("ok"), expect["always"]);
        EXPECT_EQ(answers.at(1).at("status") == "soft_lock", expect["made"] != expect["always"]);
        if (expect.contains("max_offset")) {
            expect_near_json(answers.at(0).at("max_offset"), expect["max_offset"]);
        }
        const Json route = run_cli({"route", file, "--json"}).json_lines().at(0);
        EXPECT_EQ(route.at("status") == "reached", expect["made"]);
    }
}

/// LDtk's own top-down sample, with a project file.
class PublicGame : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(original)) {
            GTEST_SKIP() << original << " is missing";
        }
    }

    /// Checks a copy in which an item has been moved within a level, or into it.
    [[nodiscard]] Ran check_with_item_at(const std::string& type, std::size_t level,
                                         Json place) const {
        const std::string name = "Typical_TopDown_example.ldtk";
        Json project = Json::parse(contents_of(original / name));
        const auto entities = [](Json& of) -> Json& {
            Json& layers = of["layerInstances"];
            return (*std::ranges::find(layers, "Entities", [](const Json& layer) {
                return layer["__identifier"].get<std::string>();
            }))["entityInstances"];
        };
        Json item;
        for (Json& each : project["levels"]) {
            Json kept = Json::array();
            for (const Json& entity : entities(each)) {
                const bool is_it = entity["__identifier"] == "Item" &&
                                   entity["fieldInstances"][0]["__value"] == type;
                (is_it ? item : kept.emplace_back()) = entity;
            }
            entities(each) = kept;
        }
        item["px"] = std::move(place);
        entities(project["levels"][level]).push_back(item);
        folder.write(name, project.dump());
        return run_cli(
            {"check",
             as_word(folder.write("fourcorner.json", contents_of(original / "fourcorner.json"))),
             "--verbose"});
    }

    std::filesystem::path original = shared_path("levels/ldtk-top-down");
    TempFolder folder;
};

TEST_F(PublicGame, HasEveryItemInReach) {
    const Ran ran =
        run_cli({"check", as_word(original), "--strict", "--all-reachable", "--allow-outside"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, testing::EndsWith("Checked 8 trips in 3 levels: none failed\n"));
}

TEST_F(PublicGame, LeavesOnlyTheHealthIfTheFirstKeyIsBehindItsDoor) {
    const Ran ran = check_with_item_at("KeyA", 0, {56, 168});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, testing::HasSubstr("ok: every item: Health"));
    EXPECT_THAT(ran.out, testing::HasSubstr("Checked 8 trips in 3 levels: 7 failed"));
}

TEST_F(PublicGame, SaysThatAKeyLiesBehindItsOwnDoor) {
    EXPECT_THAT(check_with_item_at("KeyB", 2, {160, 168}).out,
                testing::HasSubstr("error: every item: Rifle in World_Level_2 is behind Door (56, "
                                   "144), which needs KeyB. KeyB lies behind that door\n"));
}

class PublicMap : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(map)) {
            GTEST_SKIP() << map << " is missing";
        }
    }

    std::string map = as_word(shared_path("maps/" + GetParam() + ".map"));
};

TEST_P(PublicMap, HasTheKnownLengthsAndRefinedArrives) {
    const std::string trips = as_word(shared_path("maps/" + GetParam() + ".trips.jsonl"));
    const auto known = json_lines_of(contents_of(trips));
    const auto shortest = run_cli({"route", map, "--trips", trips, "--json"}).json_lines();
    const auto refined =
        run_cli({"route", map, "--trips", trips, "--json", "--router", "refined"}).json_lines();
    ASSERT_EQ(shortest.size(), known.size());
    ASSERT_EQ(refined.size(), known.size());
    for (std::size_t i = 0; i < known.size(); ++i) {
        SCOPED_TRACE(i);
        EXPECT_EQ(shortest[i]["status"], "reached");
        expect_near_json(shortest[i]["length"], known[i]["length"]);
        EXPECT_EQ(refined[i]["status"], "reached");
    }
}

INSTANTIATE_TEST_SUITE_P(MovingAi, PublicMap,
                         testing::Values("arena", "den520d", "brc202d", "AR0011SR", "Berlin_0_256",
                                         "maze512-4-0", "random512-10-0", "warehouse-10-20-10-2-1"),
                         [](const auto& named) {
                             return named.param.substr(0, named.param.find('-'));
                         });

TEST(PublicScenario, GetsAnAnswerForEveryTrip) {
    for (const std::string name : {"arena", "AR0011SR", "Berlin_0_256"}) {
        const std::string map = as_word(shared_path("maps/" + name + ".map"));
        if (!std::filesystem::exists(map)) {
            GTEST_SKIP() << map << " is missing";
        }
        const Ran ran = run_cli({"route", map, "--trips", map + ".scen", "--router", "classic",
                                 "--dots", "5", "--json"});
        EXPECT_EQ(ran.err, "");
        // Each file has one line that is not a trip: its version.
        EXPECT_EQ(std::ranges::count(ran.out, '\n') + 1,
                  std::ranges::count(contents_of(map + ".scen"), '\n'));
    }
}

} // namespace
} // namespace fourcorner::test
