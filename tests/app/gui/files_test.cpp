#include "harness/scenes.hpp"
#include "harness/user.hpp"

#include <sys/resource.h>

#include <csignal>

namespace fourcorner::test {

namespace {

using testing::HasSubstr;

void move_crate(User& user) {
    user.drag({150, 180}, {150, 300});
}

/// While it lasts, a write past `bytes` fails as it does on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    void (*handler_)(int);
    rlimit before_{};
};

TEST(Saving, KeepsTheHistoryAndTheSelection) {
    User user(yard);
    move_crate(user);
    EXPECT_EQ(window_title(user.editor()), "scene.json * - Fourcorner");
    user.press(ctrl('S'));
    EXPECT_EQ(contents_of(user.file()), user.scene_text());
    EXPECT_TRUE(user.editor().document.selection().has(0));
    EXPECT_FALSE(user.sees("scene.json *"));
    user.press(ctrl('Z'));
    EXPECT_TRUE(user.sees("scene.json *"));
    user.press(ctrl('Y'));
    EXPECT_FALSE(user.sees("scene.json *"));
}

TEST(Saving, ANewSceneAsksForAName) {
    User user(yard);
    user.press(ctrl('N'));
    user.press(plain('R'));
    user.drag({100, 100}, {200, 140});
    user.press(ctrl('S'));
    user.type("café 地图");
    user.press(Key::enter);
    EXPECT_EQ(contents_of(user.files.path() / "café 地图.json"), user.scene_text());
    EXPECT_EQ(window_title(user.editor()), "café 地图.json - Fourcorner");
}

TEST(Saving, AsksBeforeItReplacesAnotherFile) {
    User user(yard);
    const auto other = user.files.write("other.json", clutter);
    user.choose({"File", "Save as…", "other.json", "Save"});
    EXPECT_TRUE(user.sees("Replace other.json?"));
    user.press(Key::escape);
    EXPECT_EQ(contents_of(other), clutter);
    user.choose({"Save", "Replace"});
    EXPECT_EQ(contents_of(other), user.scene_text());
}

TEST(Saving, AFullDiskGivesAMessageAndLeavesTheOldFileWhole) {
    User user(yard);
    move_crate(user);
    {
        const FullDisk full(100);
        user.press(ctrl('S'));
    }
    EXPECT_TRUE(user.sees("The scene was not saved"));
    EXPECT_EQ(contents_of(user.file()), yard);
    EXPECT_TRUE(user.editor().document.modified());
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(user.files.path()), {}), 1);
}

TEST(Saving, AReadOnlyFolderGivesAMessageAndQuitDoesNotGoOn) {
    namespace fs = std::filesystem;
    if (geteuid() == 0) {
        GTEST_SKIP() << "root writes to any folder";
    }
    User user(yard);
    move_crate(user);
    permissions(user.files.path(), fs::perms::owner_write, fs::perm_options::remove);
    user.press(ctrl('Q'));
    user.click("Save");
    permissions(user.files.path(), fs::perms::owner_write, fs::perm_options::add);
    EXPECT_TRUE(user.sees("Permission denied"));
    EXPECT_FALSE(user.editor().done);
}

TEST(Saving, AsksIfTheFileChangedJustBeforeEvenWithItsTimeAndSizeKept) {
    User user(yard);
    move_crate(user);
    std::string theirs(yard);
    theirs.replace(theirs.find("crate"), 5, "chest");
    const auto time = last_write_time(user.file());
    last_write_time(user.files.write("scene.json", theirs), time);
    user.press(ctrl('S'));
    EXPECT_TRUE(user.sees("scene.json has changed on disk"));
    user.press(Key::escape);
    user.choose({"File", "Save as…", "Save"});
    EXPECT_TRUE(user.sees("scene.json has changed on disk"));
    EXPECT_EQ(contents_of(user.file()), theirs);

    user.files.write("scene.json", clutter);
    user.click("Overwrite");
    EXPECT_EQ(contents_of(user.file()), clutter) << "it changed again while the user was asked";
    user.click("Overwrite");
    EXPECT_EQ(contents_of(user.file()), user.scene_text());
}

TEST(Saving, DoesNotAskAboutATouchedFileOrAVersionThatWasTurnedDown) {
    User user(yard);
    move_crate(user);
    last_write_time(user.file(), last_write_time(user.file()) + std::chrono::hours(1));
    user.wait(1);
    user.press(ctrl('S'));
    EXPECT_EQ(contents_of(user.file()), user.scene_text());
    user.press(ctrl('Z'));
    user.files.write("scene.json", clutter);
    user.wait(1);
    user.click("Keep mine");
    user.press(ctrl('S'));
    EXPECT_EQ(contents_of(user.file()), user.scene_text());
}

TEST(Saving, AsksBeforeItReplacesAVersionThatFailedToLoad) {
    User user(yard);
    user.files.write("scene.json", "<<<<<<< HEAD");
    user.wait(1);
    move_crate(user);
    user.press(ctrl('Q'));
    user.choose({"Save", "Cancel"});
    EXPECT_EQ(contents_of(user.file()), "<<<<<<< HEAD");
    EXPECT_FALSE(user.editor().done);
}

TEST(Opening, TheDialogWalksFoldersAndListsOnlyWhatOpens) {
    User user(yard);
    user.files.write("act 2/clutter.JSON", clutter);
    user.files.write("act 2/notes.txt", "");
    user.press(ctrl('O'));
    user.double_click("act 2");
    EXPECT_FALSE(user.has_control("notes.txt"));
    user.choose({"clutter.JSON", "Open"});
    EXPECT_EQ(user.rects().size(), 3);
}

TEST(Opening, TheDialogIsWorkedByTheArrowKeys) {
    User user(yard);
    user.files.write("act 2/clutter.json", clutter);
    user.press(ctrl('O'));
    for (const Key key : {Key::down, Key::down, Key::up, Key::enter, Key::down, Key::enter}) {
        user.press(key);
    }
    EXPECT_EQ(user.editor().file.name, "clutter.json");
}

TEST(Opening, ABadFileLeavesTheSceneAndShowsTheCause) {
    User user(yard);
    move_crate(user);
    const std::string before = user.scene_text();
    user.files.write(
        "bad.json",
        R"({"version": 1, "obstacles": [{"x": 0, "y": 0, "width": -20, "height": 1}]})");
    user.press(ctrl('O'));
    user.click("Discard");
    user.double_click("bad.json");
    EXPECT_TRUE(user.sees("obstacles[0].width is -20"));
    user.press(Key::enter);
    EXPECT_EQ(user.scene_text(), before);
    EXPECT_TRUE(user.editor().document.modified());
}

TEST(Opening, ADroppedMapOpensRoutesAndIsNeverWritten) {
    constexpr std::string_view map = "type octile\nheight 3\nwidth 3\nmap\n.@.\n.@.\n...\n";
    User user;
    const auto file = user.files.write("cave.map", map);
    user.drop(file);
    user.click_at({0.5, 0.5}, Button::right);
    user.click_at({2.5, 0.5}, Button::right);
    EXPECT_TRUE(user.sees("4.2 long"));
    user.press(ctrl('S'));
    user.press(Key::enter);
    EXPECT_EQ(contents_of(file), map);
    EXPECT_EQ(contents_of(user.files.path() / "cave.json"), user.scene_text());
}

TEST(Opening, RecentFilesAndExamplesAreInTheMenus) {
    User user(yard);
    user.choose({"Examples", "Stage"});
    EXPECT_EQ(user.rects().size(), 5);
    EXPECT_FALSE(user.editor().file.is_scene_file());
    user.choose({"File", "Open recent", "scene.json"});
    EXPECT_EQ(user.rects().size(), 2);
}

TEST(Opening, EachExampleShowsItsLessonAtOnce) {
    User user;
    for (const auto& [example, lesson] :
         {std::pair("Stage", "22–24"), std::pair("Thin wall", "Leg 4 goes through thin wall"),
          std::pair("Overlap", "4 legs collide in all"),
          std::pair("Doors", "Gap between crate and north wall is 8"),
          std::pair("Maze", "The shortest there is")}) {
        user.choose({"Examples", example});
        EXPECT_TRUE(user.sees(lesson)) << example;
    }
}

TEST(Opening, APublicMapTakesItsDroppedTrips) {
    if (!exists(shared_path("maps/arena.map"))) {
        GTEST_SKIP() << "the public maps are missing";
    }
    User user;
    user.drop(shared_path("maps/arena.map"));
    user.drop(shared_path("maps/arena.map.scen"));
    EXPECT_TRUE(user.sees("44 obstacles · 160 trips"));
    EXPECT_TRUE(user.sees("Reached"));
}

TEST(UnsavedWork, NewOpenAndQuitAskFirst) {
    User user(yard);
    move_crate(user);
    const std::string edited = user.scene_text();
    for (const char key : {'N', 'O', 'Q'}) {
        user.press(ctrl(key));
        EXPECT_TRUE(user.sees("Save changes to scene.json?"));
        user.click("Cancel");
        EXPECT_EQ(user.scene_text(), edited);
    }
    user.press(ctrl('N'));
    user.click("Save");
    EXPECT_EQ(contents_of(user.file()), edited);
    EXPECT_TRUE(user.rects().empty());
}

TEST(UnsavedWork, WhatIsDiscardedIsNotOfferedBack) {
    User user(yard);
    move_crate(user);
    user.wait(2);
    user.press(ctrl('Q'));
    user.click("Discard");
    EXPECT_TRUE(user.editor().done);
    EXPECT_EQ(contents_of(user.file()), yard);
    user.restart();
    EXPECT_FALSE(has_dialog(user.editor()));
}

TEST(UnsavedWork, ComesBackAfterAKillAndSavesToItsOwnFile) {
    User user(yard);
    user.begin_drag({150, 180}, {150, 300});
    user.wait(2);
    const std::string edited = user.scene_text();
    user.restart();
    user.click("Later");
    user.restart();
    user.click("Recover");
    EXPECT_EQ(user.scene_text(), edited);
    EXPECT_TRUE(user.sees("scene.json *"));
    user.press(ctrl('S'));
    EXPECT_EQ(contents_of(user.file()), edited);
    user.restart();
    EXPECT_FALSE(has_dialog(user.editor()));
}

TEST(ChangeOnDisk, ReloadsWhenNothingIsUnsaved) {
    User user(yard);
    user.files.write("scene.json", clutter);
    user.wait(1);
    EXPECT_EQ(user.rects().size(), 3);
    EXPECT_TRUE(user.sees("was reloaded"));
}

TEST(ChangeOnDisk, TheSameSceneWrittenAgainKeepsTheHistory) {
    User user(yard);
    move_crate(user);
    user.press(ctrl('S'));
    user.files.write("scene.json", user.scene_text() + "\n");
    user.wait(1);
    user.press(ctrl('Z'));
    EXPECT_EQ(user.rects()[0].top, 100);
}

TEST(ChangeOnDisk, AsksWhenThereIsUnsavedWork) {
    User user(yard);
    move_crate(user);
    user.files.write("scene.json", clutter);
    user.wait(1);
    user.click("Keep mine");
    EXPECT_EQ(user.rects().size(), 2);
    user.files.write("scene.json", open_field);
    user.wait(1);
    user.click("Reload");
    EXPECT_TRUE(user.rects().empty());
}

TEST(ChangeOnDisk, AHalfWrittenFileLeavesTheScene) {
    User user(yard);
    user.files.write("scene.json", clutter.substr(0, 60));
    user.wait(1);
    EXPECT_EQ(user.rects().size(), 2);
    EXPECT_TRUE(user.sees("This is the last version that loaded"));
}

TEST(ChangeOnDisk, QuitOffersToSaveASceneWhoseFileIsGone) {
    User user(yard);
    remove(user.file());
    user.wait(1);
    user.press(ctrl('Q'));
    user.click("Save");
    EXPECT_EQ(contents_of(user.file()), user.scene_text());
}

TEST(Exporting, LeavesAFileThatAppearedAfterItsNameWasChosen) {
    User user(yard);
    user.press(ctrl_shift('E'));
    user.press(Key::enter);
    const auto theirs = user.files.write("scene.svg", "theirs");
    user.wait(0.5);
    EXPECT_TRUE(user.sees("Nothing was exported"));
    EXPECT_EQ(contents_of(theirs), "theirs");
}

TEST(Exporting, NeverWritesAnotherSceneThanTheOneItWasAskedFor) {
    User user(yard);
    const auto old = user.files.write("scene.svg", "old");
    user.press(ctrl_shift('E'));
    user.choose({"Export", "Replace"});
    user.press(ctrl('N'));
    user.wait(0.5);
    EXPECT_TRUE(user.sees("Nothing was exported"));
    EXPECT_EQ(contents_of(old), "old");
}

TEST(Backdrops, IsShownOnceItsFileCanBeRead) {
    User user(yard);
    user.drop(user.files.write("plan.png", "half written"));
    EXPECT_TRUE(user.sees("The backdrop cannot be shown"));
    user.files.write("plan.png", *gui::png_bytes({1, 1, {0, 0, 0, 255}}));
    user.wait(1);
    EXPECT_FALSE(user.sees("The backdrop cannot be shown"));
    EXPECT_TRUE(user.editor().document.backdrop_pixels);
}

TEST(Exporting, NeverReplacesTheBackdrop) {
    User user(yard);
    const std::string plan = *gui::png_bytes({1, 1, {0, 0, 0, 255}});
    user.drop(user.files.write("scene.png", plan));
    user.press(ctrl('E'));
    user.choose({"Export", "Replace"});
    user.wait(0.5);
    EXPECT_TRUE(user.sees("Nothing was exported"));
    EXPECT_EQ(contents_of(user.files.path() / "scene.png"), plan);
}

TEST(Exporting, WritesTheViewAndTheScene) {
    User user(yard);
    const auto exported = [&](std::string_view item, const char* name) {
        user.choose({"File", "Export", item});
        user.type(name);
        user.press(Key::enter);
        user.wait(0.5);
        return user.files.path() / name;
    };
    const auto image = gui::load_image(exported("View as PNG…", "view.png"));
    EXPECT_EQ(image->width, user.interface().canvas().GetWidth());
    EXPECT_THAT(contents_of(exported("View as SVG…", "view.svg")), HasSubstr(">crate</text>"));
    EXPECT_THAT(contents_of(exported("Animated SVG…", "walk.svg")), HasSubstr("<animate"));
    EXPECT_THAT(contents_of(exported("Tiled map…", "map.tmx")), HasSubstr(R"(name="pillar")"));
}

} // namespace

} // namespace fourcorner::test
