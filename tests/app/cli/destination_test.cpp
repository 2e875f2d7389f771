#include "command_line.hpp"

namespace fourcorner::test {
namespace {

class OutputFile : public testing::Test {
protected:
    [[nodiscard]] std::string path(const char* name) const { return as_word(folder.path() / name); }

    TempFolder folder;
};

TEST_F(OutputFile, IsReplacedOnlyIfTheSameCommandMadeIt) {
    const std::vector<std::pair<std::string, std::string>> others{
        {"half.tmx", R"(<map orientation="orthogonal" tilewidth="8"><layer)"},
        {"iso.tmx", R"(<map orientation="isometric" tilewidth="8" tileheight="4"/>)"},
        {"art.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="9"/>)"},
        {"package.json", R"({"name": "game"})"},
        {"other.json", R"({"version": 1, "highScores": [3]})"},
        {"broken.json", R"({"version": 1, "trips": [)"},
        {"notes", "Do not lose."}};
    for (const char* command : {"import", "export", "render"}) {
        for (const auto& [name, text] : others) {
            const std::string file = as_word(folder.write(name, text));
            expect_refusal(run_cli({command, example("doors"), "-o", file}), "will not write over");
            EXPECT_EQ(contents_of(file), text);
        }
        const std::string own = as_word(folder.write(command, ""));
        EXPECT_EQ(run_cli({command, example("doors"), "-o", own}).status, 0);
        EXPECT_EQ(run_cli({command, example("stage"), "-o", own}).status, 0);
    }
    expect_refusal(run_cli({"render", example("doors"), "-o", path("export")}),
                   "will not write over");
}

TEST_F(OutputFile, MayBeAnExportOfTheFirstReleaseUnlessItWasEdited) {
    const std::string released = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="30" height="20" tilewidth="20" tileheight="20" infinite="1" nextlayerid="4" nextobjectid="2">
 <objectgroup id="1" name="obstacles" color="#8a93a6">
  <object id="1" x="0" y="0" width="1" height="1" />
 </objectgroup>
 <objectgroup id="2" name="trips" color="#f2b84b" />
 <objectgroup id="3" name="routes" color="#4c9aff" />
</map>
)";
    const auto export_over = [&](const std::string& text) {
        return run_cli({"export", example("doors"), "-o", as_word(folder.write("a.tmx", text))});
    };
    const auto with = [&](const char* before, const char* added) {
        return std::string(released).insert(released.find(before), added);
    };
    EXPECT_EQ(export_over(released).status, 0);
    expect_refusal(export_over(with("orientation", R"(tiledversion="1.10.2" )")), "a level");
    expect_refusal(export_over(with("</map>", R"(<layer name="art"/>)")), "a level");
    expect_refusal(export_over(with("</objectgroup>", R"(<object id="2"/>)")), "a level");
}

} // namespace
} // namespace fourcorner::test
