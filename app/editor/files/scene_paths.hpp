#pragma once

#include <fourcorner/scene/scene.hpp>

#include <filesystem>

/// A scene file names its backdrop and its level by relative paths. The document keeps them
/// absolute, so that they, and those in its history, stay true wherever it is saved next.
namespace fourcorner::editor {

/// Absolute, with its folder's links resolved.
[[nodiscard]] std::filesystem::path full_path(const std::filesystem::path& file);

/// For a scene that was read from `file`.
void make_paths_absolute(Scene& scene, const std::filesystem::path& file);

/// The scene as it would be written to `file`.
[[nodiscard]] Scene with_relative_paths(Scene scene, const std::filesystem::path& file);

} // namespace fourcorner::editor
