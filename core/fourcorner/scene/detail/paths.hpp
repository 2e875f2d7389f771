#pragma once

#include <filesystem>

/// Questions about paths. Those that depend on the system are answered in disk_posix.cpp and
/// disk_windows.cpp, which make all of io's system calls.
namespace fourcorner::detail {

/// A path as files and messages spell it on every system: in UTF-8, with forward slashes.
[[nodiscard]] std::string path_text(const std::filesystem::path& path);

/// Such as "/", "C:/" or "//server/share/", or nothing. MinGW's standard library does not know a
/// share on the network for a root, so the next three stand in for `relative_path`, `operator/`
/// and `lexically_normal` wherever a path may be on one.
[[nodiscard]] std::filesystem::path root_of(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path below_root(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path path_from(const std::filesystem::path& folder,
                                              const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path normal_path(const std::filesystem::path& path);

/// When `file` was last written, as finely as the system records it, to compare with another result
/// of this function. The minimum if there is no such file.
[[nodiscard]] std::filesystem::file_time_type write_time_of(const std::filesystem::path& file);

[[nodiscard]] bool is_pipe_or_device(const std::filesystem::path& file);

/// Whether writing to `file` would replace something: it is a regular file that is not empty, and
/// is not named through a descriptor such as /dev/stdout.
[[nodiscard]] bool holds_data(const std::filesystem::path& file);

/// The absolute folder of `file` with its symbolic links resolved, so that ".." leads where the
/// system would take it.
[[nodiscard]] std::filesystem::path real_folder_of(const std::filesystem::path& file);

/// The file that the scene in `scene_file` means by the path `stored`. If the scene is a symbolic
/// link, the path starts from the real file's folder, or from the link's if only that finds a file.
[[nodiscard]] std::filesystem::path resolve_scene_path(const std::filesystem::path& scene_file,
                                                       const std::filesystem::path& stored);

/// The inverse: the relative path to `target` that a scene saved as `scene_file` should store. It
/// is absolute if the two are on different drives.
[[nodiscard]] std::string path_to_store(const std::filesystem::path& scene_file,
                                        const std::filesystem::path& target);

} // namespace fourcorner::detail
