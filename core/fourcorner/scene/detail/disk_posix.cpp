#include <fourcorner/scene/detail/disk_system.hpp>
#include <fourcorner/scene/detail/paths.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace fourcorner::detail {
namespace {

namespace fs = std::filesystem;

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

/// An open file descriptor, or -1 with the cause in `errno`.
class Descriptor {
public:
    Descriptor(const fs::path& file, int flags, mode_t mode = 0)
        : number_(open(file.c_str(), flags | O_CLOEXEC, mode)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) {
            close(number_);
        }
    }

    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

/// Whether the path is an entry in some process's table of open files, such as /dev/fd/1.
bool names_a_descriptor(const fs::path& file) {
    std::error_code missing;
    const fs::path folder = fs::canonical(folder_of(file), missing);
    return folder == "/dev/fd" || (folder.string().starts_with("/proc/") && folder.stem() == "fd");
}

/// Where a chain of symbolic links ends, even if nothing is there yet. It stops at a descriptor.
fs::path behind_links(fs::path file) {
    constexpr int max_links = 40; // The limit of Linux itself.
    std::error_code not_a_link;
    for (int count = 0; count < max_links && !names_a_descriptor(file); ++count) {
        const fs::path next = fs::read_symlink(file, not_a_link);
        if (not_a_link) {
            break;
        }
        file = file.parent_path() / next;
    }
    return file;
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    return true;
}

bool write_all(int descriptor, const TextSource& bytes) {
    int cause = 0;
    bytes([&](std::string_view part) {
        cause = cause != 0 || write_all(descriptor, part) ? cause : errno;
    });
    errno = cause;
    return cause == 0;
}

/// Writes to a pipe, a device or an open descriptor, after whatever it already holds.
std::error_code write_to_stream(const fs::path& file, const TextSource& bytes) {
    // Opening one of our own descriptors again would not share its position with the shell.
    if (std::error_code missing;
        fs::equivalent(folder_of(file), "/dev/fd", missing) && fs::exists(file, missing)) {
        return write_all(std::stoi(file.filename()), bytes) ? std::error_code{}
                                                            : last_system_error();
    }
    const Descriptor stream(file, O_WRONLY | O_APPEND | O_NOCTTY);
    return stream.is_open() && write_all(stream.number(), bytes) ? std::error_code{}
                                                                 : last_system_error();
}

#ifdef __linux__
/// Gives `copy` the extended attributes of `file`, such as a file manager's tags. It fails only if
/// the access control list, which is one of them, cannot be kept.
bool copy_attributes(const fs::path& file, int copy) {
    const std::string acl_name = "system.posix_acl_access";
    fremovexattr(copy, acl_name.c_str()); // It may have inherited one from the folder.
    std::string names(XATTR_LIST_MAX, '\0');
    std::string value(XATTR_SIZE_MAX, '\0');
    listxattr(file.c_str(), names.data(), names.size() - 1);
    for (const char* name = names.c_str(); *name != '\0'; name += std::strlen(name) + 1) {
        // The system's own attributes, such as a signature, may depend on the old contents.
        if (name != acl_name && !std::string_view(name).starts_with("user.")) {
            continue;
        }
        const ssize_t size = getxattr(file.c_str(), name, value.data(), value.size());
        if ((size < 0 ||
             fsetxattr(copy, name, value.data(), static_cast<std::size_t>(size), 0) != 0) &&
            name == acl_name) {
            return false;
        }
    }
    return true;
}
#endif

/// Gives `copy` the owner, group, attributes and mode of `file`, if that is allowed.
bool copy_metadata([[maybe_unused]] const fs::path& file, const struct stat& old, int copy) {
    if (fchown(copy, old.st_uid, old.st_gid) != 0) {
        return false;
    }
#ifdef __linux__
    if (!copy_attributes(file, copy)) {
        return false;
    }
#endif
    fchmod(copy, old.st_mode & 07777U); // This fails on FAT, which has no modes to keep.
    return true;
}

/// Overwrites a file through its existing inode, with the `bytes` that `copy` holds. The part that
/// makes it longer goes first, so on most file systems a full disk changes no old byte.
Written overwrite(const fs::path& file, off_t old_size, std::string_view bytes,
                  const fs::path& copy) {
    const Descriptor target(file, O_WRONLY);
    if (!target.is_open()) {
        return {last_system_error()};
    }
    const int number = target.number();
    const std::size_t overlap = std::min(bytes.size(), static_cast<std::size_t>(old_size));
    if (lseek(number, old_size, SEEK_SET) < 0 || !write_all(number, bytes.substr(overlap))) {
        const std::error_code cause = last_system_error();
        return {cause, ftruncate(number, old_size) == 0 ? fs::path() : copy};
    }
    const bool done =
        lseek(number, 0, SEEK_SET) == 0 && write_all(number, bytes.substr(0, overlap)) &&
        ftruncate(number, static_cast<off_t>(bytes.size())) == 0 && fsync(number) == 0;
    return done ? Written{} : Written{last_system_error(), copy};
}

/// Writes and syncs a temporary file, then renames it to `file`. If `old` is given, its owner,
/// mode and hard links are kept. Where a rename cannot keep them, the file is overwritten in
/// place, and the temporary file is the whole copy that survives a crash or a failure meanwhile.
Written replace_file(const fs::path& file, const struct stat* old, mode_t new_mode,
                     const TextSource& bytes) {
    const fs::path temporary = temporary_beside(file);
    const Descriptor copy(temporary, O_WRONLY | O_CREAT | O_EXCL, new_mode);
    if (!copy.is_open()) {
        return {last_system_error()};
    }
    const bool may_rename =
        old == nullptr || (old->st_nlink == 1 && copy_metadata(file, *old, copy.number()));
    Written written;
    try {
        if (!write_all(copy.number(), bytes) || fsync(copy.number()) != 0) {
            written = {last_system_error()};
        } else if (!may_rename || std::rename(temporary.c_str(), file.c_str()) != 0) {
            // A file that is mounted on its own, as in a container, cannot be renamed over either.
            written = old ? overwrite(file, old->st_size, whole_text(bytes), temporary)
                          : Written{last_system_error()};
        }
    } catch (...) {
        unlink(temporary.c_str());
        throw;
    }
    if (written.whole_copy.empty()) {
        unlink(temporary.c_str());
    }
    // The new name is durable only once its folder is. Not every file system can sync a folder.
    if (const Descriptor folder(folder_of(file), O_RDONLY | O_DIRECTORY); folder.is_open()) {
        fsync(folder.number());
    }
    return written;
}

} // namespace

std::FILE* open_to_read(const fs::path& file, std::error_code& cause) {
    std::FILE* stream = std::fopen(file.c_str(), "rb");
    cause = stream ? std::error_code{} : last_system_error();
    return stream;
}

std::uintmax_t size_behind(std::FILE* stream) {
    struct stat about {};
    const bool is_file = fstat(fileno(stream), &about) == 0 && S_ISREG(about.st_mode);
    return is_file ? static_cast<std::uintmax_t>(about.st_size) : 0;
}

Written write_bytes(const fs::path& name, const TextSource& bytes) {
    const fs::path file = behind_links(name);
    struct stat old {};
    const bool exists = stat(file.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) {
        return {last_system_error()};
    }
    if (names_a_descriptor(file) || (exists && !S_ISREG(old.st_mode))) {
        return {write_to_stream(file, bytes)};
    }
    if (!exists) {
        return replace_file(file, nullptr, 0666, bytes);
    }
    // Renaming asks only the folder's permission, and would replace a read-only file.
    return access(file.c_str(), W_OK) == 0 ? replace_file(file, &old, 0600, bytes)
                                           : Written{last_system_error()};
}

Written write_private_bytes(const fs::path& file, const TextSource& bytes) {
    return replace_file(file, nullptr, 0600, bytes);
}

/// It is the one behind any links. A scene in a stream counts as being in the current folder.
fs::path real_scene_file(const fs::path& name) {
    const fs::path file = behind_links(name);
    return names_a_descriptor(file) ? file.filename() : file;
}

std::string path_text(const fs::path& path) {
    return path.native();
}

fs::path root_of(const fs::path& path) {
    return path.root_path();
}

fs::file_time_type write_time_of(const fs::path& file) {
    std::error_code missing;
    return fs::last_write_time(file, missing);
}

bool is_pipe_or_device(const fs::path& file) {
    std::error_code missing;
    return fs::is_other(file, missing);
}

bool holds_data(const fs::path& file) {
    std::error_code missing;
    return fs::is_regular_file(file, missing) && !fs::is_empty(file, missing) &&
           !names_a_descriptor(behind_links(file));
}

fs::path real_folder_of(const fs::path& file) {
    std::error_code error;
    const fs::path folder = fs::absolute(file, error).parent_path();
    const fs::path real = fs::weakly_canonical(folder, error);
    return error ? folder.lexically_normal() : real;
}

} // namespace fourcorner::detail
