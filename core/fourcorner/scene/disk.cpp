#include <fourcorner/scene/disk.hpp>

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>
#include <random>

namespace fourcorner {
namespace {

namespace fs = std::filesystem;

struct CloseStream {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

tl::unexpected<Error> cannot_read(std::string_view name, std::error_code cause) {
    return failure(name, cause == std::errc::is_a_directory ? "is a folder, not a file"
                                                            : "cannot read: " + cause.message());
}

tl::unexpected<Error> over_file_limit(std::string_view name) {
    return failure(name, fmt::format("is larger than the limit of {} MB", max_file_bytes >> 20U));
}

/// Where a chain of symbolic links ends, even if nothing is there yet.
fs::path behind_links(fs::path file) {
    std::error_code not_a_link;
    for (auto next = fs::read_symlink(file, not_a_link); !not_a_link;
         next = fs::read_symlink(file, not_a_link)) {
        file = file.parent_path() / next;
    }
    return file;
}

bool put_bytes(std::FILE* stream, std::string_view bytes) {
    return (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream) == 1) &&
           std::fflush(stream) == 0;
}

std::error_code write_in_place(const fs::path& file, std::string_view bytes) {
    const Stream stream(std::fopen(file.c_str(), "wb"));
    return stream && put_bytes(stream.get(), bytes) ? std::error_code{} : last_system_error();
}

std::error_code replace_file(const fs::path& file, fs::file_status old, std::string_view bytes) {
    // Renaming asks only the folder's permission, and would replace a read-only file.
    if (fs::exists(old) && access(file.c_str(), W_OK) != 0) {
        return last_system_error();
    }
    const fs::path temporary =
        file.parent_path() / fmt::format(".fourcorner-{:08x}.tmp", std::random_device{}());
    const Stream stream(std::fopen(temporary.c_str(), "wbx"));
    if (!stream) {
        return last_system_error();
    }
    std::error_code ignored;
    if (fs::exists(old)) {
        fs::permissions(temporary, old.permissions(), ignored); // FAT, for one, has none.
    }
    if (put_bytes(stream.get(), bytes) && fsync(fileno(stream.get())) == 0 &&
        std::rename(temporary.c_str(), file.c_str()) == 0) {
        return {};
    }
    const std::error_code cause = last_system_error();
    fs::remove(temporary, ignored);
    return cause;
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
    std::error_code cause;
    const fs::file_status old = fs::status(file, cause);
    if (fs::is_regular_file(old) || old.type() == fs::file_type::not_found) {
        cause = replace_file(behind_links(file), old, bytes);
    } else if (!cause) {
        cause = write_in_place(file, bytes); // A pipe or a terminal cannot be replaced.
    }
    if (cause) {
        return failure(file.native(), "cannot write: " + cause.message());
    }
    return {};
}

} // namespace fourcorner
