#pragma once

#include <filesystem>
#include <vector>

/// Finds the files that a folder or a pattern stands for.
namespace fourcorner::detail {

/// An empty path is the current folder.
[[nodiscard]] bool is_folder(const std::filesystem::path& entry);

/// What is in a folder, sorted. Nothing if it cannot be listed.
[[nodiscard]] std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

/// Whether `path` has a "*", and is not itself the name of a file.
[[nodiscard]] bool is_pattern(const std::filesystem::path& path);

/// The files of levels and worlds that `path` stands for, sorted, with worlds first. In a pattern,
/// "*" stands for any part of one name, and "**" for any folders. A folder stands for those at any
/// depth. Each folder that was listed is added to `folders`. Throws a `Refusal` if there are none.
[[nodiscard]] std::vector<std::filesystem::path>
level_files_of(const std::filesystem::path& path, std::vector<std::filesystem::path>& folders);

} // namespace fourcorner::detail
