#pragma once

#include <fourcorner/scene/detail/text_source.hpp>

#include <cstdio>
#include <filesystem>

/// What disk.cpp needs from the system. disk_posix.cpp and disk_windows.cpp each supply it.
namespace fourcorner::detail {

/// Opens `file` to read its bytes. Null if that fails, with the reason in `cause`.
[[nodiscard]] std::FILE* open_to_read(const std::filesystem::path& file, std::error_code& cause);

/// The size of the file behind `stream`, or 0 if it is a pipe or a device.
[[nodiscard]] std::uintmax_t size_behind(std::FILE* stream);

/// How a write ended.
struct Written {
    std::error_code cause{};
    /// Set if the file was left part old and part new. This one holds the new contents whole.
    std::filesystem::path whole_copy{};
};

/// These keep the promises of `write_file_from` and `write_private_file`.
[[nodiscard]] Written write_bytes(const std::filesystem::path& name, const TextSource& bytes);
[[nodiscard]] Written write_private_bytes(const std::filesystem::path& file,
                                          const TextSource& bytes);

/// The file from whose folder a scene's paths start, given the name that it was opened by.
[[nodiscard]] std::filesystem::path real_scene_file(const std::filesystem::path& name);

/// The folder that holds `file`, which is "." for a bare name.
[[nodiscard]] std::filesystem::path folder_of(const std::filesystem::path& file);

/// A random name in the folder of `file`, for its next contents.
[[nodiscard]] std::filesystem::path temporary_beside(const std::filesystem::path& file);

} // namespace fourcorner::detail
