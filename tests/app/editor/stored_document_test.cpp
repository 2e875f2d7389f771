#include <support/files.hpp>

#include <editor/document/scene_edits.hpp>
#include <editor/storage/stored_document.hpp>

#include <fourcorner/scene/scene_file.hpp>

#include <gmock/gmock.h>

namespace fourcorner::editor {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

std::string scene_with_dots(int dots) {
    Scene scene;
    scene.settings.dots = dots;
    return scene_text(scene);
}

std::string level_with_wall(const std::string& layer, int width) {
    return R"(<map orientation="orthogonal" width="10" height="10" tilewidth="16" tileheight="16">)"
           R"(<objectgroup name=")" +
           layer + R"("><object id="1" x="0" y="0" height="16" width=")" + std::to_string(width) +
           R"("/></objectgroup></map>)";
}

class Storage : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(stored.open(file)); }

    void set_dots(int dots) { stored.document().apply(set_settings("Dots", {.dots = dots})); }
    int dots() { return stored.document().scene().settings.dots; }
    /// A time by which the disk is due to be checked again.
    double later() { return now += 2; }
    /// Another program saves the scene. Use a number of another length, so that the size changes.
    void write_theirs(int dots) const { folder.write("cave.json", scene_with_dots(dots)); }
    void keep_copy(StoredDocument& of) {
        EXPECT_FALSE(of.update_recovery_copy(later()));
        of.recovery().flush();
    }
    bool has_copy() {
        stored.recovery().flush();
        return !is_empty(host.config_folder / "recovery");
    }
    void open_linked() {
        folder.write("level.tmx", level_with_wall("walls", 8));
        ASSERT_TRUE(stored.open(folder.write(
            "linked.json",
            R"({"version": 1, "source": {"file": "level.tmx", "solid": ["walls"]}})")));
    }

    test::TempFolder folder;
    std::filesystem::path file = folder.write("cave.json", scene_with_dots(5));
    platform::Host host{.config_folder = folder.path() / "config"};
    StoredDocument stored{host};
    double now = 0;
};

TEST_F(Storage, AFailedOpenOrSaveChangesNothing) {
    set_dots(7);
    EXPECT_FALSE(stored.open(folder.write("broken.json", "{")));
    EXPECT_FALSE(stored.save(folder.path() / "no folder" / "new.json"));
    EXPECT_EQ(dots(), 7);
    EXPECT_EQ(stored.file().name, "cave.json");
    EXPECT_TRUE(stored.has_unsaved_work());
}

TEST_F(Storage, NeverSavesOverALevel) {
    const auto level = folder.write("level.tmx", level_with_wall("walls", 8));
    EXPECT_FALSE(stored.save(level));
    EXPECT_EQ(test::contents_of(level), level_with_wall("walls", 8));
}

TEST_F(Storage, ReplacesOnlyTheVersionThatWasAgreedTo) {
    set_dots(7);
    write_theirs(10);
    EXPECT_FALSE(stored.save(file));
    stored.keep_mine(stored.conflict().value());
    write_theirs(100);
    EXPECT_FALSE(stored.save(file));
    EXPECT_EQ(test::contents_of(file), scene_with_dots(100));

    stored.keep_mine(stored.conflict().value());
    EXPECT_TRUE(stored.save(file));
    EXPECT_EQ(test::contents_of(file), scene_with_dots(7));
    EXPECT_FALSE(stored.has_unsaved_work());
}

TEST_F(Storage, ReloadsUnlessThatWouldLoseWork) {
    EXPECT_EQ(stored.poll_file(later()), DiskChange::none);
    write_theirs(10);
    EXPECT_EQ(stored.poll_file(later()), DiskChange::reloaded);
    EXPECT_EQ(dots(), 10);

    set_dots(7);
    write_theirs(100);
    EXPECT_EQ(stored.poll_file(later()), DiskChange::conflict);
    EXPECT_EQ(dots(), 7);
}

TEST_F(Storage, ADeletedFileLeavesUnsavedWork) {
    remove(file);
    EXPECT_EQ(stored.poll_file(later()), DiskChange::updated);
    EXPECT_TRUE(stored.has_unsaved_work());
    EXPECT_THAT(stored.warnings(), ElementsAre(HasSubstr("no longer on disk")));
    EXPECT_TRUE(stored.save(file));
    EXPECT_TRUE(stored.warnings().empty());
}

TEST_F(Storage, TheRecoveryCopyGoesWhenTheWorkIsSavedOrClosed) {
    set_dots(7);
    keep_copy(stored);
    EXPECT_TRUE(has_copy());
    ASSERT_TRUE(stored.save(file));
    EXPECT_FALSE(has_copy());

    set_dots(8);
    keep_copy(stored);
    EXPECT_TRUE(has_copy());
    stored.replace({}, {});
    EXPECT_FALSE(has_copy());
}

TEST_F(Storage, RecoveredWorkKnowsItsFileAndThatItHasChanged) {
    {
        StoredDocument crashed(host);
        ASSERT_TRUE(crashed.open(file));
        crashed.document().apply(set_settings("Dots", {.dots = 7}));
        keep_copy(crashed);
    }
    write_theirs(10);
    stored.replace({}, {});
    ASSERT_TRUE(stored.recover(stored.recovery().find_abandoned().value()));
    EXPECT_EQ(dots(), 7);
    EXPECT_TRUE(stored.is_own_file(file));
    EXPECT_TRUE(stored.has_unsaved_work());
    EXPECT_FALSE(stored.save(file));
}

TEST_F(Storage, FollowsALinkedLevelAndKeepsItsLastWalls) {
    open_linked();
    folder.write("level.tmx", level_with_wall("walls", 32));
    EXPECT_EQ(stored.poll_level(later()), DiskChange::reloaded);
    EXPECT_FALSE(stored.has_unsaved_work());

    folder.write("level.tmx", level_with_wall("renamed", 64));
    EXPECT_EQ(stored.poll_level(later()), DiskChange::updated);
    EXPECT_EQ(stored.document().world().extent(), (Rect{0, 0, 32, 16}));
    ASSERT_EQ(stored.warnings().size(), 1);
    // The warning names neither the scene nor the level's other layers.
    EXPECT_THAT(stored.warnings()[0],
                testing::AllOf(StartsWith("These are the last walls that could be read. /"),
                               HasSubstr("level.tmx: the rule"), EndsWith("."),
                               testing::Not(HasSubstr("renamed"))));
}

TEST_F(Storage, ALinkedSceneKeepsItsLevelWhenSavedElsewhereOrOpenedThroughALink) {
    open_linked();
    const auto moved = folder.write("deep/moved.json", "");
    ASSERT_TRUE(stored.save(moved));
    EXPECT_EQ(load_scene(moved)->scene.source->file, "../level.tmx");

    create_symlink(moved, folder.path() / "link.json");
    ASSERT_TRUE(stored.open(folder.path() / "link.json"));
    EXPECT_EQ(stored.document().scene().source->file, canonical(folder.path() / "level.tmx"));
}

class StoredProject : public Storage {
protected:
    void SetUp() override {
        folder.write("maps/a.tmx", level_with_wall("walls", 8));
        folder.write("maps/b.tmx", level_with_wall("walls", 8));
        ASSERT_TRUE(stored.open(folder.write("maps/fourcorner.json", project_of(R"(".")"))));
    }

    static std::string project_of(const std::string& files) {
        return R"({"version": 2, "source": {"solid": ["walls"], "file": )" + files + "}}";
    }
    const Levels& levels() { return stored.document().scene().levels; }
    /// The clock of a file system may not have moved on since the folder was last changed.
    void age_folder() {
        const auto maps = folder.path() / "maps";
        last_write_time(maps,
                        last_write_time(maps) + std::chrono::seconds(static_cast<int>(later())));
    }
};

TEST_F(StoredProject, TakesAMapThatIsAddedAndDropsOneThatIsRemoved) {
    folder.write("maps/deep/c.tmx", level_with_wall("walls", 8));
    age_folder();
    EXPECT_EQ(stored.poll_level(later()), DiskChange::reloaded);
    EXPECT_EQ(levels().size(), 3);

    remove(folder.path() / "maps/a.tmx");
    EXPECT_EQ(stored.poll_level(later()), DiskChange::reloaded);
    EXPECT_EQ(levels()[0].name, "b.tmx");
    EXPECT_FALSE(stored.has_unsaved_work());
}

TEST_F(StoredProject, IsNotReadAgainBecauseItWasSavedBesideItsMaps) {
    set_dots(7);
    ASSERT_TRUE(stored.save(folder.path() / "maps/other.json"));
    age_folder();
    EXPECT_EQ(stored.poll_level(later()), DiskChange::none);
    EXPECT_EQ(load_scene(folder.path() / "maps/other.json")->scene.source->file, ".");
}

TEST_F(StoredProject, GoesOnWithoutABrokenLevelAndSaysSoUntilItIsRepaired) {
    folder.write("maps/a.tmx", "<map");
    stored.poll_level(later());
    folder.write("maps/b.tmx", level_with_wall("walls", 32));
    stored.poll_level(later());
    EXPECT_THAT(stored.warnings(), ElementsAre(HasSubstr("a.tmx")));
    EXPECT_NE(levels()[0].problem, "");
    EXPECT_EQ(stored.document().obstacle(0).rect.width(), 32);

    folder.write("maps/a.tmx", level_with_wall("walls", 8));
    stored.poll_level(later());
    EXPECT_THAT(stored.warnings(), ElementsAre());
    EXPECT_TRUE(levels().are_complete());
}

TEST_F(StoredProject, KeepsEveryFileWhenSavedElsewhere) {
    ASSERT_TRUE(stored.open(folder.write("list.json", project_of(R"(["maps/a.tmx", "maps/b*"])"))));
    const auto moved = folder.write("deep/moved.json", "");
    ASSERT_TRUE(stored.save(moved));
    EXPECT_THAT(load_scene(moved)->scene.source->more_files, ElementsAre("../maps/b*"));
    ASSERT_TRUE(stored.open(moved));
    EXPECT_EQ(levels().size(), 2);
}

TEST_F(StoredProject, IsRecoveredEvenWhileNoneOfItsLevelsCanBeRead) {
    {
        StoredDocument crashed(host);
        ASSERT_TRUE(crashed.open(folder.path() / "maps/fourcorner.json"));
        crashed.document().apply(set_settings("Dots", {.dots = 7}));
        keep_copy(crashed);
    }
    folder.write("maps/a.tmx", "<map");
    folder.write("maps/b.tmx", "<map");
    ASSERT_TRUE(stored.recover(stored.recovery().find_abandoned().value()));
    EXPECT_TRUE(stored.lacks_level());

    folder.write("maps/b.tmx", level_with_wall("walls", 8));
    stored.poll_level(later());
    EXPECT_FALSE(stored.lacks_level());
    EXPECT_EQ(levels().size(), 2);
    EXPECT_EQ(dots(), 7);
}

TEST(FileWatch, MissesNoChangeWhileItsListGrows) {
    const test::TempFolder folder;
    const auto first = folder.write("a.tmx", "");
    FileWatch watch({first});
    folder.write("a.tmx", "changed");
    watch.set_files({first, folder.write("b.tmx", "")});
    EXPECT_TRUE(watch.poll(1));
    EXPECT_EQ(watch.last_changed(), first);
    EXPECT_FALSE(watch.poll(2));
}

} // namespace
} // namespace fourcorner::editor
