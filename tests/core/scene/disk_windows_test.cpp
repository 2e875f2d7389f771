#include "support/files.hpp"

#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/detail/text_source.hpp>
#include <fourcorner/scene/disk.hpp>

#include <gmock/gmock.h>
#include <windows.h>

namespace fourcorner {
namespace {

namespace fs = std::filesystem;
using detail::path_text;
using testing::EndsWith;

template <class T>
std::string disk_error(const Result<T>& result) {
    return result ? "no error" : result.error().message;
}

class Disk : public testing::Test {
protected:
    [[nodiscard]] auto file_count() const {
        return std::distance(fs::directory_iterator(folder.path()), {});
    }

    /// Opens the file as another program would, which lets others do only what is in `sharing`.
    [[nodiscard]] std::shared_ptr<void> hold(DWORD sharing) const {
        return {
            CreateFileW(file.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr),
            CloseHandle};
    }

    void expect_alone(std::string_view contents) const {
        EXPECT_EQ(test::contents_of(file), contents);
        EXPECT_EQ(file_count(), 1);
    }

    test::TempFolder folder;
    fs::path file = folder.write("my 关卡 𠮷.json", "old");
};

TEST_F(Disk, TakesANameAsUtf8) {
    EXPECT_EQ(fs::directory_iterator(folder.path())->path().filename().native(),
              L"my \u5173\u5361 \U00020BB7.json");
    EXPECT_THAT(path_text(file), EndsWith("/my 关卡 𠮷.json"));
}

TEST_F(Disk, ReadsBackWhatItWrote) {
    const std::string bytes = std::string(200'000, '\0') + "\r\n\x1a\n";
    ASSERT_TRUE(write_file(file, bytes));
    EXPECT_EQ(read_file(file).value_or(""), bytes);
    ASSERT_TRUE(write_private_file(file, "private"));
    expect_alone("private");
}

TEST_F(Disk, WritesADocumentInPartsEvenThroughAHardLink) {
    const auto in_parts = [](const detail::TextSink& sink) {
        sink("first, ");
        sink("second");
    };
    fs::create_hard_link(file, folder.path() / "link");
    ASSERT_TRUE(detail::write_file_from(folder.path() / "link", in_parts));
    ASSERT_TRUE(detail::write_file_from(folder.path() / "new", in_parts));
    EXPECT_EQ(test::contents_of(file), "first, second");
    EXPECT_EQ(test::contents_of(folder.path() / "new"), "first, second");
}

TEST_F(Disk, KeepsTheOldFileIfADocumentFailsHalfway) {
    const auto failing = [](const detail::TextSink& sink) {
        sink("half");
        throw std::length_error("too long");
    };
    EXPECT_THROW(std::ignore = detail::write_file_from(file, failing), std::length_error);
    expect_alone("old");
}

TEST_F(Disk, SaysWhyItFailsInTheWordsOfLinux) {
    EXPECT_EQ(disk_error(read_file(folder.path())),
              path_text(folder.path()) + ": is a folder, not a file");
    EXPECT_THAT(disk_error(read_file(folder.path() / "gone")),
                EndsWith("/gone: cannot read: No such file or directory"));
    EXPECT_THAT(disk_error(write_file(folder.path(), "")),
                EndsWith("cannot write: Is a directory"));
    EXPECT_THAT(disk_error(write_file(folder.path() / "no\\a", "")),
                EndsWith("no/a: cannot write: No such file or directory"));
    EXPECT_FALSE(write_file(folder.path() / "what?", ""));
    expect_alone("old");
}

TEST_F(Disk, RefusesAFileOverTheLimit) {
    fs::resize_file(file, max_file_bytes + 1);
    EXPECT_THAT(disk_error(read_file(file)), EndsWith("is larger than the limit of 256 MB"));
}

TEST_F(Disk, KeepsHardLinks) {
    const fs::path other = folder.path() / "other";
    fs::create_hard_link(file, other);
    for (const std::string bytes : {"longer than before", "short", ""}) {
        ASSERT_TRUE(write_file(file, bytes));
        EXPECT_EQ(test::contents_of(other), bytes);
    }
    EXPECT_EQ(file_count(), 2);
}

TEST_F(Disk, DoesNotReplaceAReadOnlyFile) {
    SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_READONLY);
    EXPECT_THAT(disk_error(write_file(file, "new")), EndsWith("cannot write: Permission denied"));
    expect_alone("old");
    SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_NORMAL);
}

TEST_F(Disk, LeavesTheOldFileWholeIfAnotherProgramLocksIt) {
    const auto held = hold(FILE_SHARE_READ);
    EXPECT_THAT(disk_error(write_file(file, "new")),
                EndsWith("cannot write: Another program has it open"));
    expect_alone("old");
}

TEST_F(Disk, WritesInPlaceIfAnotherProgramForbidsOnlyRenaming) {
    const auto held = hold(FILE_SHARE_READ | FILE_SHARE_WRITE);
    EXPECT_EQ(disk_error(write_file(file, "new")), "no error");
    expect_alone("new");
}

TEST_F(Disk, WritesToADevice) {
    EXPECT_EQ(disk_error(write_file("NUL", "new")), "no error");
    EXPECT_TRUE(detail::is_pipe_or_device("nul"));
    EXPECT_FALSE(detail::is_pipe_or_device(file));
}

TEST_F(Disk, TellsApartTwoWritesWithinASecond) {
    const auto written_at = [&](DWORD ticks) {
        HANDLE handle =
            CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
        const FILETIME time{.dwLowDateTime = ticks, .dwHighDateTime = 31'000'000};
        SetFileTime(handle, nullptr, nullptr, &time);
        CloseHandle(handle);
        return detail::write_time_of(file);
    };
    const auto first = written_at(0);
    EXPECT_EQ(written_at(10'000) - first, std::chrono::milliseconds(1));
}

TEST_F(Disk, StoresAPathThatLinuxCanFollow) {
    folder.write("Game/Maps/a.tmx", "");
    std::wstring lower = folder.path().native();
    CharLowerW(lower.data());
    EXPECT_EQ(detail::path_to_store(folder.path() / "Game\\checks\\scene.json",
                                    fs::path(lower) / "game\\maps\\a.tmx"),
              "../Maps/a.tmx");
    EXPECT_EQ(detail::path_to_store(file, "q:\\art\\a.tmx"), "Q:/art/a.tmx");
}

TEST(WindowsPaths, KeepTheNameOfAShare) {
    EXPECT_EQ(path_text(detail::normal_path(R"(\\nas\game\maps\..\..\a.tmx)")), "//nas/game/a.tmx");
    EXPECT_EQ(path_text(detail::path_from("C:/game", "//nas/game/a.tmx")), "//nas/game/a.tmx");
    EXPECT_EQ(path_text(detail::below_root(R"(\\nas\game\maps\a.tmx)")), "maps/a.tmx");
    EXPECT_EQ(path_text(detail::normal_path(R"(C:\game\..\a.tmx)")), "C:/a.tmx");
}

} // namespace
} // namespace fourcorner
