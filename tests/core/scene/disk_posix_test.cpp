#include "support/files.hpp"

#include <fourcorner/scene/detail/text_source.hpp>
#include <fourcorner/scene/disk.hpp>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>

namespace {

/// The inodes that have been synced, in order, and one on which that fails as on a broken disk.
std::vector<ino_t> synced_inodes;
ino_t broken_inode = 0;

} // namespace

/// Takes the place of the C library's function in this program.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's is reserved.
extern "C" int fsync(int descriptor) {
    struct stat about {};
    fstat(descriptor, &about);
    synced_inodes.push_back(about.st_ino);
    if (about.st_ino == broken_inode) {
        errno = EIO;
        return -1;
    }
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}

namespace fourcorner {
namespace {

namespace fs = std::filesystem;

template <class T>
std::string disk_error(const Result<T>& result) {
    return result ? "no error" : result.error().message;
}

ino_t inode_of(const fs::path& file) {
    struct stat about {};
    stat(file.c_str(), &about);
    return about.st_ino;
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
    expect_old_file_alone();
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

TEST_F(Disk, KeepsAFilesOwnerAndGroup) {
    if (chown(file.c_str(), 1234, 5678) != 0) {
        GTEST_SKIP() << "only root can give a file away";
    }
    const auto owner_and_group = [&] {
        struct stat about {};
        stat(file.c_str(), &about);
        return std::pair(about.st_uid, about.st_gid);
    };
    ASSERT_TRUE(write_file(file, "new"));
    EXPECT_EQ(owner_and_group(), std::pair(1234U, 5678U));

    // Another user may write to the file, but cannot make one with that owner.
    fs::permissions(folder.path(), fs::perms::all);
    fs::permissions(file, fs::perms::all);
    EXPECT_EXIT(overwrite_and_exit(), testing::ExitedWithCode(0), "no error");
    EXPECT_EQ(owner_and_group(), std::pair(1234U, 5678U));
    EXPECT_EQ(fs::file_size(file), 10'000U);
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Disk, KeepsHardLinks) {
    const fs::path other = folder.path() / "other";
    fs::create_hard_link(file, other);
    for (const std::string bytes : {"longer than before", "short", ""}) {
        ASSERT_TRUE(write_file(file, bytes));
        EXPECT_EQ(test::contents_of(other), bytes);
    }
    EXPECT_EQ(fs::hard_link_count(file), 2U);
    EXPECT_EQ(file_count(), 2);
}

TEST_F(Disk, KeepsAFilesExtendedAttributes) {
    if (setxattr(file.c_str(), "user.xdg.tags", "final", 5, 0) != 0) {
        GTEST_SKIP() << "this file system has no extended attributes";
    }
    ASSERT_TRUE(write_file(file, "new"));
    std::string tags(5, ' ');
    getxattr(file.c_str(), "user.xdg.tags", tags.data(), tags.size());
    EXPECT_EQ(tags, "final");
}

TEST_F(Disk, SyncsTheFileAndThenItsFolder) {
    synced_inodes.clear();
    ASSERT_TRUE(write_file(file, "new"));
    EXPECT_THAT(synced_inodes, testing::ElementsAre(inode_of(file), inode_of(folder.path())));
}

TEST_F(Disk, KeepsAndNamesTheWholeCopyIfOverwritingInPlaceFails) {
    fs::create_hard_link(file, folder.path() / "other");
    broken_inode = inode_of(file);
    const std::string error = disk_error(write_file(file, "new"));
    broken_inode = 0;
    const std::size_t copy = error.find((folder.path() / ".fourcorner-").string());
    ASSERT_NE(copy, std::string::npos) << error;
    EXPECT_EQ(test::contents_of(error.substr(copy)), "new");
}

TEST_F(Disk, WritesToAnOpenDescriptorWithoutEmptyingIt) {
    for (const int append : {O_APPEND, 0}) {
        const int log = open(file.c_str(), O_WRONLY | O_TRUNC | append);
        const std::string number = std::to_string(log);
        const fs::path link = folder.path() / ("link" + std::to_string(append));
        fs::create_symlink("/dev/fd/" + number, link);
        ASSERT_EQ(write(log, "first ", 6), 6);
        EXPECT_TRUE(write_file("/dev/fd/" + number, "a"));
        EXPECT_TRUE(write_file("/proc/self/fd/" + number, "b"));
        EXPECT_TRUE(write_file(link, "c"));
        ASSERT_EQ(write(log, " last", 5), 5);
        EXPECT_TRUE(write_file("/proc/thread-self/fd/" + number, "!"));
        close(log);
        EXPECT_EQ(test::contents_of(file), "first abc last!");
        EXPECT_FALSE(write_file("/dev/fd/" + number, "closed"));
    }
}

TEST_F(Disk, WritesIntoANamedPipe) {
    const fs::path pipe = folder.path() / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
    ASSERT_TRUE(write_file(pipe, "new"));
    std::string bytes(3, ' ');
    EXPECT_EQ(read(reader, bytes.data(), bytes.size()), 3);
    close(reader);
    EXPECT_EQ(bytes, "new");
    EXPECT_TRUE(fs::is_fifo(pipe));
}

TEST_F(Disk, APrivateFileIsForItsOwnerAlone) {
    fs::permissions(file, fs::perms::all);
    for (const fs::path& target : {file, folder.path() / "fresh"}) {
        ASSERT_TRUE(write_private_file(target, "secret"));
        EXPECT_EQ(fs::status(target).permissions(), fs::perms::owner_read | fs::perms::owner_write);
        EXPECT_EQ(test::contents_of(target), "secret");
    }
    EXPECT_EQ(file_count(), 2);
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
