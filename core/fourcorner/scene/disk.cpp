#include <fourcorner/scene/disk.hpp>

#include <fourcorner/scene/detail/disk_system.hpp>
#include <fourcorner/scene/detail/files_in_memory.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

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

detail::TextSource source_of(std::string_view bytes) {
    return [bytes](const detail::TextSink& sink) { sink(bytes); };
}

Result<void> write_result(const fs::path& file, const detail::Written& written) {
    if (!written.cause) {
        return {};
    }
    std::string cause = "cannot write: " + written.cause.message();
    if (!written.whole_copy.empty()) {
        cause +=
            ". It may be damaged; the new contents are in " + detail::path_text(written.whole_copy);
    }
    return failure(detail::path_text(file), cause);
}

} // namespace

fs::path detail::folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

fs::path detail::temporary_beside(const fs::path& file) {
    return folder_of(file) / fmt::format(".fourcorner-{:08x}.tmp", std::random_device{}());
}

Result<std::string> read_stream(std::FILE* stream, std::string_view name) {
    const std::uintmax_t size = detail::size_behind(stream);
    if (size > max_file_bytes) {
        return over_file_limit(name);
    }
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(size));
    std::array<char, 1U << 16U> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream)) {
        if (bytes.size() + count > max_file_bytes) {
            return over_file_limit(name);
        }
        bytes.append(block.data(), count);
    }
    if (std::ferror(stream) != 0) {
        return cannot_read(name, {errno, std::generic_category()});
    }
    return bytes;
}

Result<std::string> read_file(const fs::path& file) {
    if (const auto bytes = detail::FilesInMemory::find(file)) {
        return std::string(*bytes);
    }
    std::error_code cause;
    const Stream stream(detail::open_to_read(file, cause));
    if (!stream) {
        return cannot_read(detail::path_text(file), cause);
    }
    return read_stream(stream.get(), detail::path_text(file));
}

Result<void> write_file(const fs::path& file, std::string_view bytes) {
    return detail::write_file_from(file, source_of(bytes));
}

Result<void> detail::write_file_from(const fs::path& file, const TextSource& source) {
    return write_result(file, write_bytes(file, source));
}

Result<void> write_private_file(const fs::path& file, std::string_view bytes) {
    return write_result(file, detail::write_private_bytes(file, source_of(bytes)));
}

} // namespace fourcorner
