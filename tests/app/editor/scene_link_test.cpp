#include <support/files.hpp>

#include <editor/commands/files.hpp>
#include <editor/storage/scene_link.hpp>

#include <gmock/gmock.h>

namespace fourcorner::editor {
namespace {

/// Made with Python's zlib and base64. Every later release must open it.
constexpr std::string_view version_1_link =
    "scene=1.eJx7Oa1BL6s4P4-rWqkstag4Mz9PyUrBUEdBKT-puCQxOSe1GMiPrlaqAAkb"
    "AMUrgQwjEKM8M6UkA8gxBnEyUjPTM0qAPBOD2thaAJ0KGYk";

std::string refusal_of_link(std::string_view fragment) {
    const auto linked = read_link(fragment);
    return linked ? "" : linked.error().message;
}

TEST(SceneLink, OfVersion1Opens) {
    const SceneInLink linked = read_link(version_1_link).value();
    EXPECT_EQ(linked.name, "門.json");
    ASSERT_EQ(linked.loaded.scene.obstacles.size(), 1);
    EXPECT_EQ(linked.loaded.scene.obstacles[0].rect, Rect::from_size(10, 20, 30, 40));
    EXPECT_EQ(refusal_of_link(std::string(version_1_link) + ")."), "");
}

TEST(SceneLink, HoldsALinkedLevelsWallsAndKeepsItsVerdicts) {
    const auto verdicts_in = [](Editor& editor) {
        refresh(editor);
        editor.scheduler.finish();
        std::vector<bool> passes;
        for (const QuestVerdict& verdict : *editor.results().verdicts.value) {
            passes.push_back(verdict.ok);
        }
        return passes;
    };
    std::string link;
    Editor sender({.clipboard = {.write = [&](const std::string& text) { link = text; }},
                   .page_address = "page/"});
    open_example(sender, test::source_path("scenes/world.json"));
    copy_link(sender);
    ASSERT_THAT(link, testing::StartsWith("page/#scene=1."));

    Editor receiver({});
    open_link(receiver, link.substr(link.find('#') + 1));
    EXPECT_FALSE(receiver.scene().source);
    EXPECT_EQ(receiver.document.world().size(), sender.document.world().size());
    EXPECT_THAT(verdicts_in(sender), testing::IsSupersetOf({true, false}));
    EXPECT_EQ(verdicts_in(receiver), verdicts_in(sender));
}

TEST(SceneLink, IsRefusedWhereverItIsCut) {
    for (std::size_t length = 0; length < version_1_link.size(); ++length) {
        EXPECT_THAT(refusal_of_link(version_1_link.substr(0, length)),
                    testing::HasSubstr("cut short"))
            << length;
    }
}

TEST(SceneLink, IsRefusedIfItIsDamagedOrNewer) {
    std::string link(version_1_link);
    link[link.size() - 3] = link[link.size() - 3] == 'A' ? 'B' : 'A';
    EXPECT_THAT(refusal_of_link(link), testing::HasSubstr("damaged"));
    EXPECT_THAT(refusal_of_link("scene=2.AAAA"), testing::HasSubstr("later release"));
}

TEST(SceneLink, SuggestsOnlyAPlainFileName) {
    const auto name_after = [](std::string_view name) {
        return read_link(link_fragment({}, name).value()).value().name;
    };
    EXPECT_EQ(name_after("../../keep.tmx"), "keep.json");
    EXPECT_EQ(name_after("two\nlines.json"), "scene.json");
    EXPECT_EQ(name_after("*.tmx"), "scene.json");
}

TEST(SceneLink, IsNotMadeIfItWouldNotOpen) {
    Scene scene;
    scene.unknown = R"("notes": ")" + std::string(max_link_unpacked_bytes, 'a') + '"';
    EXPECT_THAT(link_fragment(scene, "big.json").error().message, testing::HasSubstr("too large"));
}

} // namespace
} // namespace fourcorner::editor
