#include "command_line.hpp"

namespace fourcorner::test {
namespace {

using testing::HasSubstr;

/// The real program, in a folder that holds doors.json.
class Program : public testing::Test {
protected:
    void SetUp() override { std::filesystem::copy(example("doors"), folder.path()); }
    [[nodiscard]] Ran shell(const std::string& line) const { return run_shell(line, folder); }

    TempFolder folder;
};

TEST_F(Program, AnswersWithNoDisplayAndLinksNoGl) {
    const Ran ran = shell(R"(env -i "$fourcorner" --version)");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, testing::MatchesRegex("fourcorner [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    const std::string libraries = shell(R"(ldd "$fourcorner")").out;
    EXPECT_THAT(libraries, HasSubstr("libc."));
    EXPECT_THAT(libraries, testing::Not(testing::ContainsRegex("libGL|libglfw|libX11")));
}

TEST_F(Program, ExitsWithZeroOneOrTwo) {
    EXPECT_EQ(shell(R"("$fourcorner" route doors.json)").status, 0);
    EXPECT_EQ(shell(R"("$fourcorner" check doors.json)").status, 1);
    EXPECT_EQ(shell(R"("$fourcorner" check gone.json)").status, 2);
}

TEST_F(Program, ReadsASceneFromAPipe) {
    EXPECT_EQ(
        shell(R"(cat doors.json | "$fourcorner" route /dev/stdin --json)").json_lines().size(), 3);
}

TEST_F(Program, FailsIfItsResultsCannotBeWritten) {
    for (const std::string command : {"route", "follow --json", "check"}) {
        expect_refusal(shell(R"("$fourcorner" )" + command + " doors.json >/dev/full"),
                       "standard output: cannot write: No space left on device");
    }
}

TEST_F(Program, LeavesTheOldOutputWholeWhenThereIsNoRoom) {
    const std::string picture = run_cli({"render", example("stage"), "-o", "-"}).out;
    const auto old = folder.write("doors.svg", picture);
    expect_refusal(shell(R"(ulimit -f 1; "$fourcorner" render doors.json -o doors.svg)"),
                   "doors.svg: cannot write");
    EXPECT_EQ(contents_of(old), picture);
}

TEST_F(Program, ShowsProgressOnATerminalAndThenErasesIt) {
    if (shell("command -v script").status != 0) {
        GTEST_SKIP() << "there is no `script` to give it a terminal";
    }
    const Ran ran = shell(
        R"(script -qec '"$fourcorner" route doors.json --json >routes' /dev/null </dev/null)");
    EXPECT_THAT(ran.out, testing::StartsWith("\rRouting ["));
    EXPECT_THAT(ran.out, testing::EndsWith("\r\x1b[K"));
    EXPECT_EQ(json_lines_of(contents_of(folder.path() / "routes")).size(), 3);
}

TEST_F(Program, KeepsWhatAnOpenDescriptorHolds) {
    const std::string log = as_word(folder.write("log", "earlier\n"));
    const std::string scene = " '" + example("doors") + "' -o ";
    const Ran ran = run_shell(
        "$fourcorner import" + scene + "/dev/stdout >> log && $fourcorner export" + scene +
            "/dev/fd/3 3>> log && $fourcorner render" + scene + "/dev/stdout | cat >> log",
        folder);
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(contents_of(log), testing::ContainsRegex("^earlier\n\\{.*</map>.*</svg>"));
}

TEST_F(Program, KeepsTheBackdropOfASceneBehindASymbolicLink) {
    folder.write("game/art.png", "");
    folder.write("game/scene.json", R"({"version": 1, "backdrop": {"file": "art.png"}})");
    std::filesystem::create_symlink("game/scene.json", folder.path() / "link.json");
    ASSERT_EQ(
        run_cli({"import", folder.path() / "link.json", "-o", folder.path() / "copy.json"}).status,
        0);
    EXPECT_THAT(contents_of(folder.path() / "copy.json"),
                testing::HasSubstr(R"("file": "game/art.png")"));
}

/// The `address` preset leaves these out, since a sanitizer needs far more address space.
class ProgramInOneGigabyte : public Program {
protected:
    [[nodiscard]] Ran capped(const std::string& words) const {
        return shell(R"(ulimit -v 1000000; "$fourcorner" )" + words);
    }
    static std::string repeated(std::string_view text, std::size_t count) {
        std::string all;
        for (std::size_t i = 0; i < count; ++i) {
            all += text;
        }
        return all;
    }

    std::string obstacle = R"({"x":0,"y":0,"width":1,"height":1})";
    std::string trip = R"({"start":[9,9],"goal":[20,20]})";
};

TEST_F(ProgramInOneGigabyte, RoutesHoweverManyThreadsItIsAskedFor) {
    folder.write("trips", repeated(trip + "\n", 2000));
    EXPECT_EQ(capped("route doors.json --trips trips --threads 500 --json").json_lines().size(),
              2000);
}

TEST_F(ProgramInOneGigabyte, RoutesAmongAsManyObstaclesAsItAllows) {
    folder.write("big.json", R"({"version":1,"obstacles":[)" + repeated(obstacle + ",", 999'999) +
                                 obstacle + R"(],"trips":[)" + trip + "]}");
    EXPECT_EQ(capped("route big.json --json").json_lines().at(0)["status"], "reached");
}

TEST_F(ProgramInOneGigabyte, RefusesOneObstacleTooMany) {
    folder.write("big.json", R"({"version":1,"obstacles":[)" + repeated(obstacle + ",", 1'000'000) +
                                 obstacle + "]}");
    expect_refusal(capped("route big.json"),
                   "big.json: obstacles[1000000] is over the limit of 1,000,000 obstacles");
}

TEST_F(ProgramInOneGigabyte, RefusesOneTripTooMany) {
    folder.write("big.json",
                 R"({"version":1,"trips":[)" + repeated(trip + ",", 1'000'000) + trip + "]}");
    expect_refusal(capped("route big.json"),
                   "big.json: trips[1000000] is over the limit of 1,000,000 trips");
    folder.write("big.jsonl", repeated(trip + "\n", 1'000'001));
    expect_refusal(capped("route doors.json --trips big.jsonl"),
                   "big.jsonl: line 1000001: over the limit of 1,000,000 trips");
    folder.write("big.scen", repeated("0 a 9 9 1 1 2 2 1\n", 1'000'001));
    expect_refusal(capped("route doors.json --trips big.scen"),
                   "big.scen: line 1000001: over the limit of 1,000,000 trips");
}

TEST_F(ProgramInOneGigabyte, RefusesInputThatNeverEnds) {
    expect_refusal(capped("route doors.json --trips - </dev/zero"),
                   "standard input: is larger than the limit of 256 MB");
}

} // namespace
} // namespace fourcorner::test
