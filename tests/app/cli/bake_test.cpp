#include "command_line.hpp"

namespace fourcorner::test {
namespace {

class BakeCommand : public testing::Test {
protected:
    [[nodiscard]] Ran route_with(const std::string& bake, Words more = {}) const {
        more.insert(more.begin(), {"route", maze, "--router", "shortest", "--baked", bake});
        return run_cli(more);
    }

    TempFolder folder;
    std::string maze = example("maze");
    std::string file = (folder.path() / "maze.bake").generic_string();
    Ran baking = run_cli({"bake", maze, "-o", file});
};

TEST_F(BakeCommand, WritesAFileThatRoutesAsANewBakeDoes) {
    ASSERT_EQ(baking.status, 0) << baking.err;
    const Ran loaded = route_with(file, {"--json"});
    EXPECT_EQ(loaded.err, "");
    EXPECT_THAT(loaded.out, testing::HasSubstr("reached"));
    EXPECT_EQ(loaded.out, run_cli({"route", maze, "--router", "shortest", "--bake", "--json"}).out);
}

TEST_F(BakeCommand, ABakeThatIsStaleDamagedOrMissingIsAnError) {
    expect_refusal(route_with(file, {"--offset", "1.5"}), file + ": the bake is stale");
    expect_refusal(
        route_with(folder.write("half.bake", contents_of(file).substr(0, 99)).generic_string()),
        "half.bake: the bake is cut short");
    expect_refusal(route_with(maze), "this is not a bake");
    expect_refusal(route_with(file + "s"), "cannot read");
    expect_refusal(route_with(folder.path().generic_string()), "cannot read");
    expect_refusal(route_with(file, {"--bake"}), "--bake cannot go with --baked");
}

TEST_F(BakeCommand, ReplacesOnlyABake) {
    EXPECT_EQ(run_cli({"bake", maze, "-o", file, "--offset", "1.5"}).status, 0);
    EXPECT_EQ(route_with(file, {"--offset", "1.5"}).status, 0);
    expect_refusal(
        run_cli({"bake", maze, "-o", folder.write("notes.bake", "mine").generic_string()}),
        "will not write over");
    expect_refusal(run_cli({"bake", maze, "-o", "-"}), "-o must name a file");
}

TEST_F(BakeCommand, SaysWhatItCannotHelpWith) {
    expect_refusal(run_cli({"bake", example("dungeon"), "-o", file}), "doors and ways");
    EXPECT_THAT(run_cli({"route", maze, "--router", "refined", "--baked", file}).err,
                testing::HasSubstr("--baked is for --router shortest"));
    EXPECT_THAT(run_cli({"bake", example("stage"), "-o", file, "--agent", "round:4"}).err,
                testing::HasSubstr("will save no time"));
}

} // namespace
} // namespace fourcorner::test
