#include <support/files.hpp>

#include <editor/commands/files.hpp>

#include <gtest/gtest.h>

#include <deque>

namespace fourcorner::editor {
namespace {

/// The queue of a host without threads: jobs run only when the host chooses, between frames.
class DeferredQueue final : public platform::JobQueue {
public:
    void post(std::function<void()> job) override { jobs_.push_back(std::move(job)); }

    bool finish_by(double deadline) override {
        EXPECT_TRUE(std::isfinite(deadline)) << "A frame blocked on a job";
        return jobs_.empty();
    }

    void run_all() {
        for (; !jobs_.empty(); jobs_.pop_front()) {
            jobs_.front()();
        }
    }

private:
    std::deque<std::function<void()>> jobs_;
};

TEST(Host, CanDriveTheEditorWithoutThreads) {
    const test::TempFolder folder;
    std::vector<DeferredQueue*> queues;
    const auto make_queue = [&] {
        auto queue = std::make_unique<DeferredQueue>();
        queues.push_back(queue.get());
        return queue;
    };
    Editor editor({.config_folder = folder.path(), .make_job_queue = make_queue});
    const auto frame = [&] {
        advance(editor, editor.now + 1);
        refresh(editor);
    };
    open_example(editor, test::source_path("scenes/doors.json"));
    editor.document.apply({.name = "Dots", .settings = Settings{.dots = 7}});
    const auto map = folder.path() / "out.tmx";
    editor.pending_export = {Export::Format::tmx, map, fingerprint_of_file(map)};
    frame();
    frame();
    EXPECT_TRUE(editor.scheduler.busy());
    EXPECT_EQ(editor.results().verdict(0), nullptr);
    EXPECT_FALSE(exists(map));

    std::ranges::for_each(queues, &DeferredQueue::run_all);
    frame();
    EXPECT_FALSE(editor.scheduler.busy());
    EXPECT_NE(editor.results().verdict(0), nullptr);
    EXPECT_TRUE(exists(map));
}

/// An editor with unsaved work, whose host writes a file only when the test lets it.
class SlowHost : public testing::Test {
protected:
    SlowHost() {
        editor.host.choose_file = [this](const auto& /*request*/, const auto& chosen) {
            chosen(file);
        };
        editor.host.deliver = [this](const auto& path, const auto& write, const auto& done) {
            ASSERT_TRUE(write(path));
            finish = done;
        };
        set_dots(7);
    }

    void set_dots(int dots) {
        editor.document.apply({.name = "Dots", .settings = Settings{.dots = dots}});
    }

    test::TempFolder folder;
    std::filesystem::path file = folder.path() / "slow.json";
    Editor editor{{}};
    platform::Delivered finish;
};

TEST_F(SlowHost, KeepsWorkUnsavedUntilItsFileIsWritten) {
    save(editor, new_scene);
    EXPECT_TRUE(editor.document.modified());
    finish(failure("slow.json", "cannot write"));
    EXPECT_TRUE(editor.document.modified());
    EXPECT_EQ(editor.scene().settings.dots, 7);
    EXPECT_EQ(editor.prompts.at(0).title, "The scene was not saved");

    save(editor);
    finish(std::string());
    EXPECT_FALSE(editor.document.modified());
    EXPECT_EQ(editor.file.name, "slow.json");
}

TEST_F(SlowHost, AsksAgainAboutAnEditThatCameDuringTheSave) {
    save(editor, new_scene);
    set_dots(8);
    finish(std::string());
    EXPECT_EQ(editor.scene().settings.dots, 8);
    EXPECT_EQ(editor.prompts.at(0).title, "Save changes to slow.json?");
}

TEST_F(SlowHost, DoesNotGiveTheFileToASceneThatWasOpenedDuringTheSave) {
    save(editor);
    new_scene(editor);
    finish(std::string());
    EXPECT_EQ(editor.file.name, "Untitled");
}

TEST(Host, OpensTheFileThatNamesTheOthers) {
    const test::TempFolder folder;
    const auto main_of = [&](std::initializer_list<const char*> names) {
        std::vector<std::filesystem::path> files;
        for (const char* name : names) {
            files.push_back(folder.path() / name);
        }
        return main_file_of(files).lexically_relative(folder.path());
    };
    folder.write("tiles.json", R"({"columns": 2, "tilecount": 4, "version": "1.8"})");
    folder.write("tiles.tsx", "<tileset/>");
    folder.write("trips.json", R"({"version": 1})");
    EXPECT_EQ(main_of({"art.png", "tiles.json", "tiles.tsx", "yard.tmx"}), "yard.tmx");
    EXPECT_EQ(main_of({"hall.tmx", "yard.tmx"}), ".");
    EXPECT_EQ(main_of({"hall.tmx", "yard.tmx", "z.world"}), "z.world");
    EXPECT_EQ(main_of({"a.world", "trips.json"}), "trips.json");
}

} // namespace
} // namespace fourcorner::editor
