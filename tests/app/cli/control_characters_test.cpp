#include "command_line.hpp"

#include <pugixml.hpp>

namespace fourcorner::test {
namespace {

/// ESC, BEL, CR, DEL and CSI, as they are and as JSON spells them.
const std::string raw_controls = "\x1b[2J\a\r\x7f\xc2\x9b";
const std::string json_controls = R"(\u001b[2J\u0007\r\u007f\u009b)";

#ifdef _WIN32
// Its files' names have nothing below a space, and its arguments always come as valid UTF-8.
const std::string controls_in_a_name = "\x7f\xc2\x9b[2J";
const std::string stray_byte;
#else
const std::string controls_in_a_name = raw_controls;
const std::string stray_byte = "\x9b";
#endif

void expect_no_controls(const Ran& ran) {
    const std::string all = ran.out + ran.err;
    EXPECT_THAT(all, testing::HasSubstr("[2J"));
    EXPECT_EQ(all.find_first_of("\x1b\a\r\t\x7f\x9b"), std::string::npos) << all;
}

class ControlCharacters : public testing::Test {
protected:
    /// Each `@` in `json` stands for the control characters.
    [[nodiscard]] std::string scene(std::string json) const {
        for (std::size_t at = json.find('@'); at != std::string::npos; at = json.find('@')) {
            json.replace(at, 1, json_controls);
        }
        return as_word(folder.write(controls_in_a_name + ".json", json));
    }

    [[nodiscard]] std::string named_scene() const {
        return scene("{\"version\": 1, \"@\": [1,\t2,\r\n3],"
                     R"("obstacles": [{"x": 0, "y": 0, "width": 200, "height": 90, "name": "@"}],
            "trips": [{"name": "@", "start": [-50, 0], "goal": [5, 5]}]})");
    }

    TempFolder folder;
};

TEST_F(ControlCharacters, NoneFromAFileIsPrintedRaw) {
    const std::string file = named_scene();
    for (const char* command : {"route", "follow", "check"}) {
        expect_no_controls(run_cli({command, file, "--router", "classic"}));
        expect_no_controls(run_cli({command, file, "--json"}));
    }
    for (const char* command : {"render", "import", "export"}) {
        expect_no_controls(run_cli({command, file, "-o", "-"}));
    }
    expect_no_controls(run_cli({"route", scene(R"({"version": 1, "source": {"file": "@.tmx"}})")}));
}

#ifndef _WIN32 // It has no /dev/stdout.
TEST_F(ControlCharacters, NoneReachesAStreamThatIsGivenByName) {
    std::filesystem::rename(named_scene(), folder.path() / "scene.json");
    for (const std::string command : {"render", "import", "export"}) {
        expect_no_controls(
            run_shell("$fourcorner " + command + " scene.json -o /dev/stdout | cat", folder));
    }
}
#endif

TEST_F(ControlCharacters, ALineBreakInALinkedPathStartsNoNewMessage) {
    const Ran ran =
        run_cli({"check", scene(R"({"version": 1, "source": {"file": "a\nerror: b.tmx"}})")});
    EXPECT_THAT(ran.err, testing::HasSubstr("b.tmx"));
    EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1) << ran.err;
}

TEST_F(ControlCharacters, NoneFromAnArgumentIsPrintedRaw) {
    const std::string word = raw_controls + "\t" + stray_byte;
    for (const Words& words : {Words{word}, Words{"route", word}, Words{"route", "a", "--" + word},
                               Words{"route", example("stage"), "--dots", word},
                               Words{"route", example("stage"), "--trips", word}}) {
        expect_no_controls(run_cli(words));
    }
}

TEST_F(ControlCharacters, DocumentsKeepTheirMeaning) {
    const std::string file = named_scene();
    EXPECT_EQ(run_cli({"route", file, "--json"}).json_lines().at(0)["name"], raw_controls);
    const Json copy = Json::parse(run_cli({"import", file, "-o", "-"}).out);
    EXPECT_EQ(copy["obstacles"][0]["name"], raw_controls);
    EXPECT_EQ(copy[raw_controls], Json::parse("[1, 2, 3]"));

    pugi::xml_document map;
    ASSERT_TRUE(map.load_string(run_cli({"export", file, "-o", "-"}).out.c_str()));
    EXPECT_THAT(map.select_node("//object[@width=200]/@name").attribute().value(),
                testing::EndsWith("\x7f\xc2\x9b"));
}

#ifndef _WIN32 // No name of a file has a line break there.
TEST_F(ControlCharacters, AWarningStaysOnOneLine) {
    const Ran ran =
        run_cli({"route", as_word(folder.write("a\nerror: b.json", R"({"version": 1})"))});
    EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1);
}
#endif

} // namespace
} // namespace fourcorner::test
