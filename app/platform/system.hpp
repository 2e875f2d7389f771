#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <vector>

/// Operating system services. A port implements this header, program.hpp and jobs.hpp.
namespace fourcorner::platform {

/// Seconds since the first call, on a clock that never goes back.
[[nodiscard]] double now();
[[nodiscard]] std::uint32_t random_number();

/// The user's home folder, or the root if there is none.
[[nodiscard]] std::filesystem::path home_folder();
/// Where settings are kept. Empty if the user has no home folder.
[[nodiscard]] std::filesystem::path config_folder();
/// The folder that holds the running executable.
[[nodiscard]] std::filesystem::path program_folder();
/// Where to search for fonts, for a program that is installed under `prefix`.
[[nodiscard]] std::vector<std::filesystem::path> font_folders(const std::filesystem::path& prefix);

[[nodiscard]] bool is_terminal(std::FILE* stream);
/// How many bytes the process may map. Only a port with threads needs it.
[[nodiscard]] std::uint64_t address_space_limit();

/// An exclusive lock. It is released when its last copy is destroyed, or the process dies.
using FileLock = std::shared_ptr<void>;
/// Creates `file` if needed, and locks it without waiting. Null if that fails.
[[nodiscard]] FileLock try_lock(const std::filesystem::path& file);

} // namespace fourcorner::platform
