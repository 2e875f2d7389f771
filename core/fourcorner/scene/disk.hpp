#pragma once

#include <fourcorner/scene/result.hpp>

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace fourcorner {

/// The largest file that is read: 256 MB.
inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20U;

/// The bytes of a file or a pipe. One of more than `max_file_bytes` is refused.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& file);

/// The same for the rest of an open stream, such as standard input, which messages call `name`.
[[nodiscard]] Result<std::string> read_stream(std::FILE* stream, std::string_view name);

/// Replaces the contents of `file`, and returns once they are on disk. A failure leaves the old
/// contents whole, or else the new ones in a file that the error names. The file keeps its owner,
/// group, permissions, user attributes, and hard and symbolic links.
/// A pipe, a device or an open descriptor such as /dev/stdout is written to, never emptied.
[[nodiscard]] Result<void> write_file(const std::filesystem::path& file, std::string_view bytes);

/// Atomically puts a new file at `file` that only this user can read or write (mode 0600).
/// Whatever had that name is replaced, and a symbolic link there is not followed. On Windows the
/// file has the permissions that its folder gives.
[[nodiscard]] Result<void> write_private_file(const std::filesystem::path& file,
                                              std::string_view bytes);

} // namespace fourcorner
