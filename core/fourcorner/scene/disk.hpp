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

/// Writes a temporary file and puts it in the place of `file`, so that a failure leaves the old
/// file whole. The file keeps its permissions, and a symbolic link still leads to it.
[[nodiscard]] Result<void> write_file(const std::filesystem::path& file, std::string_view bytes);

} // namespace fourcorner
