#include <fourcorner/scene/disk.hpp>

#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/detail/text_source.hpp>
#include <fourcorner/scene/text.hpp>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <memory>
#include <random>

namespace fourcorner {
namespace {

namespace fs = std::filesystem;
using detail::TextSource;

struct CloseStream {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

tl::unexpected<Error> cannot_read(std::string_view name, std::error_code cause) {
    // A scene or a level may name any path, and a line break in it would pass for a new message.
    return failure(name.find('\n') == std::string_view::npos ? std::string(name)
                                                             : json_string(name),
                   cause == std::errc::is_a_directory ? "is a folder, not a file"
                                                      : "cannot read: " + cause.message());
}

tl::unexpected<Error> over_file_limit(std::string_view name) {
    return failure(name, fmt::format("is larger than the limit of {} MB", max_file_bytes >> 20U));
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

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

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

/// The file behind a scene's name. A scene in a stream counts as being in the current folder.
fs::path real_scene_file(const fs::path& name) {
    const fs::path file = behind_links(name);
    return names_a_descriptor(file) ? file.filename() : file;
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

TextSource source_of(std::string_view bytes) {
    return [bytes](const detail::TextSink& sink) { sink(bytes); };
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

/// How a write ended.
struct Written {
    std::error_code cause{};
    /// Set if the file was left part old and part new. This one holds the new contents whole.
    fs::path whole_copy{};
};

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
    const fs::path temporary =
        folder_of(file) / fmt::format(".fourcorner-{:08x}.tmp", std::random_device{}());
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
            written = old ? overwrite(file, old->st_size, detail::whole_text(bytes), temporary)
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

Result<void> write_result(const fs::path& file, const Written& written) {
    if (!written.cause) {
        return {};
    }
    std::string cause = "cannot write: " + written.cause.message();
    if (!written.whole_copy.empty()) {
        cause += ". It may be damaged; the new contents are in " + written.whole_copy.native();
    }
    return failure(file.native(), cause);
}

} // namespace

Result<std::string> read_stream(std::FILE* stream, std::string_view name) {
    std::string bytes;
    struct stat about {};
    if (fstat(fileno(stream), &about) == 0 && S_ISREG(about.st_mode)) {
        const auto size = static_cast<std::size_t>(about.st_size);
        if (size > max_file_bytes) {
            return over_file_limit(name);
        }
        bytes.reserve(size);
    }
    std::array<char, 1U << 16U> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream)) {
        if (bytes.size() + count > max_file_bytes) {
            return over_file_limit(name);
        }
        bytes.append(block.data(), count);
    }
    if (std::ferror(stream) != 0) {
        return cannot_read(name, last_system_error());
    }
    return bytes;
}

Result<std::string> read_file(const fs::path& file) {
    const Stream stream(std::fopen(file.c_str(), "rb"));
    if (!stream) {
        return cannot_read(file.native(), last_system_error());
    }
    return read_stream(stream.get(), file.native());
}

Result<void> write_file(const fs::path& file, std::string_view bytes) {
    return detail::write_file_from(file, source_of(bytes));
}

Result<void> detail::write_file_from(const fs::path& file, const TextSource& source) {
    return write_result(file, write_bytes(file, source));
}

Result<void> write_private_file(const fs::path& file, std::string_view bytes) {
    return write_result(file, replace_file(file, nullptr, 0600, source_of(bytes)));
}

bool detail::is_pipe_or_device(const fs::path& file) {
    std::error_code missing;
    return fs::is_other(file, missing);
}

bool detail::holds_data(const fs::path& file) {
    std::error_code missing;
    return fs::is_regular_file(file, missing) && !fs::is_empty(file, missing) &&
           !names_a_descriptor(behind_links(file));
}

fs::path detail::real_folder_of(const fs::path& file) {
    std::error_code error;
    const fs::path folder = fs::absolute(file, error).parent_path();
    const fs::path real = fs::weakly_canonical(folder, error);
    return error ? folder.lexically_normal() : real;
}

fs::path detail::resolve_scene_path(const fs::path& scene_file, const fs::path& stored) {
    fs::path file = real_scene_file(scene_file).parent_path() / stored;
    // Version 1.0 saved paths from the link's folder.
    if (std::error_code missing;
        !fs::exists(file, missing) && fs::exists(scene_file.parent_path() / stored, missing)) {
        file = scene_file.parent_path() / stored;
    }
    // Removing ".." lexically is wrong after a symbolic link to a folder.
    const fs::path plain = file.lexically_normal();
    const fs::path folder = real_folder_of(file);
    return real_folder_of(plain) == folder ? plain : folder / file.filename();
}

std::string detail::path_to_store(const fs::path& scene_file, const fs::path& target) {
    return (target.has_filename() ? real_folder_of(target) / target.filename()
                                  : real_folder_of(target))
        .lexically_normal()
        .lexically_proximate(real_folder_of(real_scene_file(scene_file)))
        .generic_string();
}

} // namespace fourcorner
