#pragma once

#include <fourcorner/import/level.hpp>

namespace fourcorner {

enum class FileKind : std::uint8_t { scene, moving_ai_map, tiled_map, ldtk_project };

/// By the extension, in any letter case. A `.json` file, or one with an extension that is not
/// known, is told by its content, and is taken for a scene if it is nothing else or cannot be read.
[[nodiscard]] FileKind kind_of(const std::filesystem::path& file);

struct OpenOptions {
    /// What is solid in a Tiled or LDtk level, as for `Level::solidify`. With none, the level's
    /// default rule applies, with a warning. For a linked scene they replace its own.
    std::vector<std::string> solid{};
    /// Which level of an LDtk project. It may be left out if there is only one.
    std::string level{};
};

/// Opens a scene file, a Moving AI map, a Tiled map or an LDtk project. A linked scene comes with
/// its level's walls as they are now, after any obstacles of its own.
[[nodiscard]] Result<OpenedScene> open_scene(const std::filesystem::path& file,
                                             const OpenOptions& options = {});

} // namespace fourcorner
