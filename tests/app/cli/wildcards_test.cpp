#include "command_line.hpp"

#include <cli/input/wildcards.hpp>

namespace fourcorner::test {
namespace {

class Wildcards : public testing::Test {
protected:
    Wildcards() {
        for (const char* name : {"maps/b.tmx", "maps/C.TMX", "maps/关.tmx", "maps/ab.tmx.tmx",
                                 "maps/.hidden.tmx", "maps/b.tmxx", "more/b.tmx", "manual"}) {
            folder.write(name, "");
        }
    }

    /// What `pattern` becomes. Both start from the folder.
    [[nodiscard]] Words expanded(const std::string& pattern) const {
        const std::string start = as_word(folder.path()) + "/";
        Words words = cli::expand_wildcards(Words{start + pattern}, Words{start + pattern});
        for (std::string& word : words) {
            word.erase(0, start.size());
        }
        return words;
    }

    TempFolder folder;
};

TEST_F(Wildcards, MatchInEitherCaseAndComeInTheOrderOfTheirBytes) {
    EXPECT_EQ(expanded("maps/*.tmx"),
              (Words{"maps/C.TMX", "maps/ab.tmx.tmx", "maps/b.tmx", "maps/关.tmx"}));
    EXPECT_EQ(expanded("maps/?.tmx"), (Words{"maps/C.TMX", "maps/b.tmx", "maps/关.tmx"}));
    EXPECT_EQ(expanded("maps/.*"), Words{"maps/.hidden.tmx"});
}

TEST_F(Wildcards, MayStandForFolders) {
    EXPECT_EQ(expanded("m*/b.tmx"), (Words{"maps/b.tmx", "more/b.tmx"}));
    EXPECT_EQ(expanded("ma*/"), Words{"maps/"});
}

TEST_F(Wildcards, StayIfTheyMatchNothingOrAreQuotedOrGoToAnyDepth) {
    EXPECT_EQ(expanded("maps/*.ldtk"), Words{"maps/*.ldtk"});
    EXPECT_EQ(expanded("**/*.tmx"), Words{"**/*.tmx"});
    const Words quoted{as_word(folder.path() / "maps/*.tmx")};
    EXPECT_EQ(cli::expand_wildcards(quoted, {}), quoted);
}

} // namespace
} // namespace fourcorner::test
