#include "support/files.hpp"

#include <fourcorner/scene/disk.hpp>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace fourcorner {
namespace {

namespace fs = std::filesystem;

template <class T>
std::string disk_error(const Result<T>& result) {
    return result ? "no error" : result.error().message;
}

class Disk : public testing::Test {
protected:
    [[nodiscard]] auto file_count() const {
        return std::distance(fs::directory_iterator(folder.path()), {});
    }

    /// For a child process. It gives up root, whom permissions do not stop.
    [[noreturn]] void overwrite_and_exit() const {
        if (getuid() == 0 && setuid(65534) != 0) {
            std::_Exit(1);
        }
        const std::string error = disk_error(write_file(file, std::string(10'000, 'x')));
        std::fputs(error.c_str(), stderr);
        std::_Exit(0);
    }

    void expect_old_file_alone() const {
        EXPECT_EQ(test::contents_of(file), "old");
        EXPECT_EQ(file_count(), 1);
    }

    test::TempFolder folder;
    fs::path file = folder.write("my 关卡.json", "old");
};

TEST_F(Disk, ReadsBackWhatItWrote) {
    const std::string bytes = std::string(200'000, '\0') + "\r\n";
    ASSERT_TRUE(write_file(file, bytes));
    EXPECT_EQ(read_file(file).value_or(""), bytes);
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Disk, SaysWhyItCannotRead) {
    EXPECT_EQ(disk_error(read_file(folder.path())),
              folder.path().string() + ": is a folder, not a file");
    EXPECT_THAT(disk_error(read_file(folder.path() / "gone")),
                testing::HasSubstr("gone: cannot read: No such file"));
}

TEST_F(Disk, RefusesAFileOverTheLimit) {
    fs::resize_file(file, max_file_bytes + 1);
    EXPECT_EQ(disk_error(read_file(file)), file.string() + ": is larger than the limit of 256 MB");
}

TEST_F(Disk, SaysWhyItCannotWrite) {
    fs::create_symlink("loop", folder.path() / "loop");
    EXPECT_THAT(disk_error(write_file(folder.path(), "")),
                testing::HasSubstr("cannot write: Is a directory"));
    EXPECT_THAT(disk_error(write_file(folder.path() / "no/a", "")),
                testing::HasSubstr("no/a: cannot write: No such"));
    EXPECT_THAT(disk_error(write_file(folder.path() / "loop", "")),
                testing::HasSubstr("symbolic links"));
}

TEST_F(Disk, KeepsAFilesPermissions) {
    const auto owner_only = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, owner_only);
    ASSERT_TRUE(write_file(file, "new"));
    EXPECT_EQ(fs::status(file).permissions(), owner_only);
}

TEST_F(Disk, WritesThroughSymbolicLinks) {
    for (const fs::path& target : {file.filename(), fs::path("not there yet")}) {
        const fs::path link = folder.path() / "link";
        fs::create_symlink(target, link);
        ASSERT_TRUE(write_file(link, "new"));
        EXPECT_TRUE(fs::is_symlink(link));
        EXPECT_EQ(test::contents_of(folder.path() / target), "new");
        fs::remove(link);
    }
}

TEST_F(Disk, LeavesTheOldFileWholeWhenThereIsNoRoom) {
    fs::permissions(folder.path(), fs::perms::all);
    fs::permissions(file, fs::perms::all);
    const auto run_out_of_room = [] {
        const rlimit room{1000, 1000};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &room);
    };
    EXPECT_EXIT((run_out_of_room(), overwrite_and_exit()), testing::ExitedWithCode(0),
                "cannot write: File too large");
    expect_old_file_alone();
}

TEST_F(Disk, LeavesTheOldFileWholeInAReadOnlyFolder) {
    fs::permissions(file, fs::perms::all);
    fs::permissions(folder.path(), static_cast<fs::perms>(0555));
    EXPECT_EXIT(overwrite_and_exit(), testing::ExitedWithCode(0),
                "cannot write: Permission denied");
    expect_old_file_alone();
    fs::permissions(folder.path(), fs::perms::owner_all);
}

TEST_F(Disk, DoesNotReplaceAReadOnlyFile) {
    fs::permissions(folder.path(), fs::perms::all);
    fs::permissions(file, static_cast<fs::perms>(0444));
    EXPECT_EXIT(overwrite_and_exit(), testing::ExitedWithCode(0),
                "cannot write: Permission denied");
    expect_old_file_alone();
}

} // namespace
} // namespace fourcorner
